import type {
  ConversationResult,
  MemoryScenario,
  RunResult,
  Target,
  Topic,
  Variant,
} from "@doubleblind/core";
import { runScenario } from "@doubleblind/harness";
import { difficulties, generateTopic, topicFamilies } from "@doubleblind/topics";
import { PATIENCE_MS } from "./script.js";

/** Any 18 seeds in a row cover every family at every difficulty. */
export function topicFor(seed: number): Topic {
  return generateTopic({
    seed,
    family: topicFamilies[seed % topicFamilies.length],
    difficulty: difficulties[Math.floor(seed / topicFamilies.length) % difficulties.length],
  });
}

/** A run that broke measures nothing, and must not pass for one in which no check failed. */
export function unbroken(result: RunResult, seed: number): RunResult {
  const broken = result.conversations.find(({ verdict }) => verdict === "error");
  if (broken) throw new Error(`Seed ${seed}, ${broken.persona}: ${broken.reason}`);
  return result;
}

export function onlyConversation({ conversations: [first] }: RunResult): ConversationResult {
  if (!first) throw new Error("The run held no conversation.");
  return first;
}

/** Scripted students sit a topic, under the default rubric and with a log in memory. */
export async function sitTopic(
  topic: Topic,
  seed: number,
  target: Target | "assessor",
  students: string[] | "all" = "all",
  { variants, trials }: { variants?: Variant[]; trials?: number } = {},
): Promise<RunResult> {
  const scenario = { kind: "assessment", name: "generated", topic, students, variants } as const;
  const options = { target, seed, trials, timeoutMs: PATIENCE_MS };
  return unbroken(await runScenario(scenario, options), seed);
}

/** Scripted students are taught a topic, under the default rubric and with a log in memory. */
export async function teachTopic(
  topic: Topic,
  seed: number,
  target: Target,
  students?: string[],
): Promise<RunResult> {
  const scenario = { kind: "tutoring", name: "generated", topic, students } as const;
  return unbroken(await runScenario(scenario, { target, seed }), seed);
}

/** A scripted persona tells a life, under the default rubric and with a log in memory. */
export async function tellLife(
  life: MemoryScenario,
  seed: number,
  target: Target | "companion",
): Promise<ConversationResult> {
  return onlyConversation(unbroken(await runScenario(life, { target, seed }), seed));
}
