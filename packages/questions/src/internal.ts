export { type Answerers, inRounds } from "./answering/in-rounds.js";
export { LoggedJudge, readJudgements } from "./answering/logged-judge.js";
export { LoggedReader } from "./answering/logged-reader.js";
export { Round, type SecondOpinion } from "./answering/round.js";
export * from "./assessment/index.js";
export * from "./drafts/index.js";
export * from "./feedback/index.js";
export { batchesOf } from "./judge/batch.js";
export { claimAsQuestion } from "./judge/prompt.js";
export { type Inquiry, inquiryOf, requestFor } from "./judge/request.js";
export { type JudgeRuling, readRuling } from "./judge/ruling.js";
export * from "./memory/index.js";
export { askRules } from "./question.js";

/** Where this package's code is. A cache of findings holds only while that code does. */
export const QUESTIONS_URL: string = import.meta.url;
export * from "./task/index.js";
export * from "./tutoring/index.js";
