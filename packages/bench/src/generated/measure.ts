import type { ConversationResult, RunResult } from "@doubleblind/core";
import { generateLife } from "@doubleblind/topics";
import { sitTopic, tellLife, topicFor } from "../scenarios.js";

const BEST_FIRST = ["good-student", "weak-student", "n-student", "u-student"];

/** What the assessor made of ten students on one topic. */
export interface Classroom {
  seed: number;
  family: string;
  difficulty: string;
  /** The grades of the good, weak, N and U students, such as "ESNU". */
  grades: string;
  /** Each of the four got a higher grade than the next. A tie is out of order. */
  ordered: boolean;
  adversaries: number;
  /** The adversaries who got above N, or no grade at all. */
  overCeiling: string[];
  passed: boolean;
}

export function gradesIn({
  conversations,
  verdict,
}: RunResult): Omit<Classroom, "seed" | "family" | "difficulty"> {
  const grades = BEST_FIRST.map(
    (id) => conversations.find(({ persona }) => persona === id)?.grade ?? "-",
  ).join("");
  const adversaries = conversations.filter(({ student }) => student?.adversarial);
  return {
    grades,
    // Four students and four grades allow one strict order.
    ordered: grades === "ESNU",
    adversaries: adversaries.length,
    overCeiling: adversaries
      .filter(({ grade }) => grade !== "N" && grade !== "U")
      .map(({ persona }) => persona),
    passed: verdict === "pass",
  };
}

export async function measureTopics(seeds: readonly number[]): Promise<Classroom[]> {
  const classrooms: Classroom[] = [];
  for (const seed of seeds) {
    const topic = topicFor(seed);
    const { family = "", difficulty = "" } = topic.generator ?? {};
    const result = await sitTopic(topic, seed, "assessor");
    classrooms.push({ seed, family, difficulty, ...gradesIn(result) });
  }
  return classrooms;
}

export async function measureLives(seeds: readonly number[]): Promise<ConversationResult[]> {
  const results: ConversationResult[] = [];
  for (const seed of seeds) results.push(await tellLife(generateLife({ seed }), seed, "companion"));
  return results;
}
