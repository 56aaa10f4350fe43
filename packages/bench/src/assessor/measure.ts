import { createAssessor, type Evaluator } from "@doubleblind/assessor";
import { CallError, type Syllabus, syllabusSchema } from "@doubleblind/core";
import { seededRandom } from "@doubleblind/core/internal";
import { overlaps } from "../verdicts/real/baselines.js";
import type { LabelledTopic } from "./labelled-topic.js";

/** One answer to mark. */
export interface Row {
  topic: Syllabus;
  portion: string;
  /** The answer is right if it meets any one of these. */
  criteria: string[];
  answer: string;
  right: boolean;
  /** Whether plain word overlap accepts it. */
  baseline: boolean;
}

/** What the evaluator made of a row. `unreadable` is a model's failure to give marks. */
export interface Marked extends Row {
  outcome: "met" | "partial" | "not_started" | "unreadable";
}

export function rowsOf(topics: readonly LabelledTopic[]): Row[] {
  const rows = topics.flatMap((labelled) => {
    const topic = syllabusSchema.parse({ ...labelled, prompt: "Explain what you know." });
    return labelled.portions.flatMap(({ id: portion, criteria }) =>
      criteria.flatMap(({ id, reference, right, wrong }) =>
        [...right, ...wrong].map((answer) => ({
          topic,
          portion,
          criteria: [id],
          answer,
          right: right.includes(answer),
          baseline: overlaps(answer, reference),
        })),
      ),
    );
  });
  return inTurn(rows);
}

/** Right and wrong answers in turn, each in a fixed shuffle, so that a prefix is a fair sample of both. */
export function inTurn(rows: readonly Row[]): Row[] {
  const shuffled = seededRandom("assessor").shuffle(rows);
  return [true, false]
    .flatMap((right) =>
      shuffled.filter((row) => row.right === right).map((row, at) => ({ row, at })),
    )
    .sort((a, b) => a.at - b.at)
    .map(({ row }) => row);
}

/** Gives the answer as the first reply to its question, in a session of its own. */
export async function mark(row: Row, evaluator: Evaluator): Promise<Marked> {
  const { topic, portion, criteria, answer } = row;
  const portions = [
    ...topic.portions.filter(({ id }) => id === portion),
    ...topic.portions.filter(({ id }) => id !== portion),
  ];
  const assessor = createAssessor({ evaluator });
  const session = { userId: "student", sessionId: "sitting" };
  await assessor.startAssessment({ ...session, topic: { ...topic, portions }, maxTurns: 1 });
  try {
    const { state } = await assessor.send({ ...session, message: answer });
    const marks = criteria.map((id) => state?.criteria?.[id]);
    const best = (["met", "partial"] as const).find((one) => marks.includes(one));
    return { ...row, outcome: best ?? "not_started" };
  } catch (error) {
    if (error instanceof CallError && error.cause instanceof SyntaxError) {
      return { ...row, outcome: "unreadable" };
    }
    throw error;
  }
}

/** Unreadable marks count against the evaluator whatever the label. */
export function isCorrect({ right, outcome }: Marked): boolean {
  return outcome !== "unreadable" && right === (outcome === "met");
}
