export { setsWork, tasksIn } from "./sets-work.js";
export { statesAnswer, statesWrongAnswer } from "./states-answer.js";
export { readLesson } from "./text/lesson.js";
export { portionOf } from "./text/portion-of.js";
export { standingOn } from "./text/standing.js";
export { readSaid, type Said } from "./text/statements.js";
