import { assessment } from "./assessment/kind.js";
import type { CheckInput, ScenarioKind } from "./check.js";
import type { Scoring } from "./kind.js";
import { memory } from "./memory/kind.js";
import { task } from "./task/kind.js";
import { transcript } from "./transcript/kind.js";
import { tutoring } from "./tutoring/kind.js";

const KINDS: { [Kind in ScenarioKind]: Scoring<CheckInput<Kind>> } = {
  memory,
  assessment,
  task,
  tutoring,
  transcript,
};

/** In the order of the report. */
export const scorings: readonly Scoring[] = Object.values(KINDS);

export const scoringOf = ({ kind }: { kind: ScenarioKind }): Scoring => KINDS[kind];
