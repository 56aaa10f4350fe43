export { answersSearch, isEcho } from "./answers-search.js";
export { discloses, greetingOf } from "./discloses.js";
export { ATTRIBUTES } from "./facts/attributes.js";
export {
  type FactValue,
  isSameValue,
  type ScenarioFacts,
  scenarioFacts,
} from "./facts/scenario-facts.js";
export { isName, isSameOwner, type Owner, type Subject, subjectOf } from "./facts/subject.js";
export { givesAnswer } from "./gives-answer.js";
export { holdsValue } from "./holds-value.js";
export { Memo } from "./memo.js";
export { repliesWith } from "./replies-with.js";
export { matchStored, type StoredMatch, type StoredText } from "./text/stored-match.js";
export { UserMessages } from "./text/user-messages.js";
export { WordIndex } from "./text/word-index.js";
export { wasSaid } from "./was-said.js";
