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
