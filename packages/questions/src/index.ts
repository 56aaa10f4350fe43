export { askJudge, type Judgements, type JudgeRequest } from "./judge/request.js";
export type { Ask, ReaderSteps, Reading, RuledQuestion, Ruling } from "./question.js";
export { supportsClaim } from "./supports-claim.js";
