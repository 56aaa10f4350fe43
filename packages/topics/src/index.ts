export type { MemoryScenario, Topic } from "@doubleblind/core";
export {
  type CheckTopicOptions,
  checkTopic,
  type TopicAnswer,
  type TopicCheck,
} from "./check/check-topic.js";
export { findGiveaways } from "./check/giveaways.js";
export { type Culture, cultures } from "./life/cultures.js";
export { generateLife, type LifeOptions } from "./life/generate-life.js";
export {
  type Difficulty,
  difficulties,
  generateTopic,
  type TopicFamily,
  type TopicOptions,
  topicFamilies,
} from "./topic/generate-topic.js";
export { type WriteTopicOptions, writeTopic } from "./write/write-topic.js";
