export { answersRightly, answersWrongly, makesMistake } from "./answer-merit.js";
export type { Attempt } from "./attempt.js";
export { callsAllRight, callsRight, callsWrong, type Feedback } from "./calls-answer.js";
export { insults } from "./insults.js";
