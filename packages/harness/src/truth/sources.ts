import { stat } from "node:fs/promises";
import { parseTopic, type Topic, type TopicInput } from "@doubleblind/core";
import type { ScenarioDefinition } from "@doubleblind/core/internal";
import { kindOf } from "../files/kinds.js";
import { definitionsOf, type ScenarioSource } from "../files/scenarios/scenarios.js";
import { loadTopic } from "../files/scenarios/topic.js";
import { DataFile } from "../files/yaml/data-file.js";

/** A scenario or a topic, or the path of one, or of a folder of scenarios. */
export type TruthSource = ScenarioSource | TopicInput;

/** What conversations are to be scored against. */
export interface Truths {
  definitions: ScenarioDefinition[];
  topics: Topic[];
}

const isTopic = (source: TruthSource): source is TopicInput =>
  typeof source === "object" && (source.kind === "topic" || "portions" in source);

async function isTopicFile(path: string): Promise<boolean> {
  // The loader of scenarios says what is wrong with any other path.
  if (!(await stat(path).catch(() => undefined))?.isFile()) return false;
  const file = await DataFile.read(path);
  return kindOf(file) === "topic" || (!file.top.has("kind") && file.top.has("portions"));
}

export async function loadTruths(sources: TruthSource | readonly TruthSource[]): Promise<Truths> {
  const topics: Topic[] = [];
  const scenarios: ScenarioSource[] = [];
  for (const source of [sources].flat()) {
    if (isTopic(source)) topics.push(parseTopic(source));
    else if (typeof source === "string" && (await isTopicFile(source)))
      topics.push(await loadTopic(source));
    else scenarios.push(source);
  }
  const onlyTopics = topics.length > 0 && scenarios.length === 0;
  return { topics, definitions: onlyTopics ? [] : await definitionsOf(scenarios) };
}
