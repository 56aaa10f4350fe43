export { askJudge, type Judgements, type JudgeRequest } from "@doubleblind/questions";
export {
  type Check,
  type CheckDefinition,
  type CheckInput,
  type Doubt,
  defineCheck,
  type Finding,
} from "./check.js";
export {
  type JudgeMeasurement,
  type MeasureJudgeOptions,
  measureJudge,
} from "./judges/measure-judge.js";
export { type CaseMeasurement, measureJudgeOnCases } from "./judges/measure-on-cases.js";
export type { LabelledCase } from "./labels/case.js";
export { factTimelines } from "./memory/timelines.js";
export { rubricChanges } from "./rubric/changes.js";
export { parseRubric } from "./rubric/parse.js";
export { type Rubric, type RubricInput, rubricSchema } from "./rubric/schema.js";
export { compareResults } from "./run/compare.js";
export { compareVariantResults } from "./run/compare-variants.js";
export { flipsBetween } from "./run/flips.js";
export { RunTally } from "./run/tally.js";
export { CheckCache } from "./scoring/check-cache.js";
export { conversationFromMessages } from "./scoring/plain-messages.js";
export { judgeRequests, type ScoreOptions, score } from "./scoring/score.js";
