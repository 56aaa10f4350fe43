import { parseTopic, type Topic, topicSchema } from "@doubleblind/core";
import { readKind } from "../kinds.js";

/** Reads a topic file. */
export async function loadTopic(path: string): Promise<Topic> {
  return (await readKind(path, "topic")).parse(topicSchema, parseTopic);
}
