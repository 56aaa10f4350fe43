export * from "./assessment/index.js";
export * from "./drafts/index.js";
export { type Inquiry, inquiryOf, requestFor } from "./judge/request.js";
export { type JudgeRuling, readRuling } from "./judge/ruling.js";
export * from "./memory/index.js";
export { askRules } from "./question.js";
export { Round, type SecondOpinion, type StoredAnswers } from "./round.js";
