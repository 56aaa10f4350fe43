import type { MemoryScenario } from "@doubleblind/core";
import type { Presentation } from "../kind.js";

export const memory: Presentation<MemoryScenario> = { speaker: "user", besideScore: ["recall"] };
