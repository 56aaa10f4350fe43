export {
  type Difficulty,
  difficulties,
  generateTopic,
  type TopicFamily,
  type TopicOptions,
  topicFamilies,
} from "./topic/generate-topic.js";
