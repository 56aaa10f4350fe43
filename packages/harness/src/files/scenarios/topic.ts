import { parseTopic, type Topic, topicSchema } from "@doubleblind/core";
import type { AssessmentDefinition } from "@doubleblind/core/internal";
import { readKind } from "../kinds.js";

/** Reads a topic file. */
export async function loadTopic(path: string): Promise<Topic> {
  return (await readKind(path, "topic")).parse(topicSchema, parseTopic);
}

/** A scenario's topic, or the one that it generates under the default seed. */
export async function sampleOf(topic: AssessmentDefinition["topic"]): Promise<Topic> {
  if (!("generate" in topic)) return topic;
  const { fresh: _, seed = 1, ...options } = topic.generate;
  return (await import("@doubleblind/topics")).generateTopic({ ...options, seed });
}
