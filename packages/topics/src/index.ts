export type { MemoryScenario, Topic } from "@doubleblind/core";
export {
  type CheckTopicOptions,
  checkTopic,
  type TopicAnswer,
  type TopicCheck,
} from "./check/check-topic.js";
export { findGiveaways } from "./check/giveaways.js";
export { generateTopic, type TopicOptions } from "./generate-topic.js";
export { type Culture, cultures } from "./life/cultures.js";
export { type WriteLifeOptions, writeLife } from "./life/described/write-life.js";
export { generateLife, type LifeOptions } from "./life/generate-life.js";
export { defineFamily, type Family } from "./mechanism/define-family.js";
export type { Subject } from "./mechanism/subject.js";
export { type MechanismFamily, mechanismFamilies } from "./mechanism/subjects/index.js";
export { type Difficulty, difficulties } from "./topic/difficulty.js";
export { type TopicFamily, topicFamilies } from "./topic/fact-topic.js";
export { type TwinTopicOptions, twinTopic } from "./twin/twin-topic.js";
export { type WriteTopicOptions, writeTopic } from "./write/write-topic.js";
