import type { ScenarioDefinition, ScenarioKind, ScenarioOf } from "@doubleblind/core/internal";
import { assessment } from "./assessment/kind.js";
import type { Simulation } from "./kind.js";
import { memory } from "./memory/kind.js";
import { task } from "./task/kind.js";
import { transcript } from "./transcript/kind.js";
import { tutoring } from "./tutoring/kind.js";

const KINDS: {
  [Kind in ScenarioKind]: Simulation<ScenarioOf<Kind>, Extract<ScenarioDefinition, { kind: Kind }>>;
} = { memory, assessment, task, tutoring, transcript };

export const simulationOf = ({ kind }: { kind: ScenarioKind }): Simulation => KINDS[kind];
