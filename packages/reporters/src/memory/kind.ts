import type { MemoryScenario } from "@doubleblind/core";
import type { Presentation } from "../kind.js";
import { accuracySections } from "./accuracy.js";
import { fixedPastLines } from "./fixed-past.js";

export const memory: Presentation<MemoryScenario> = {
  speaker: "user",
  besideScore: ["recall"],
  pooled: accuracySections,
  preface: fixedPastLines,
};
