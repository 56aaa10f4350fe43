import { createAssessor, type Evaluator } from "@doubleblind/assessor";
import { CallError, type Syllabus, syllabusSchema } from "@doubleblind/core";
import { seededRandom } from "@doubleblind/core/internal";
import type { LabelledTopic } from "./labelled-topic.js";

/** One answer to mark. */
export interface Row {
  topic: Syllabus;
  portion: string;
  criterion: string;
  answer: string;
  right: boolean;
}

/** What the evaluator made of a row. `unreadable` is a model's failure to give marks. */
export interface Marked extends Row {
  outcome: "met" | "partial" | "not_started" | "unreadable";
}

/** Right and wrong answers in turn, each in a fixed shuffle, so that any prefix is a fair sample. */
export function rowsOf(topics: readonly LabelledTopic[]): Row[] {
  const rows = topics.flatMap((labelled) => {
    const topic = syllabusSchema.parse({ ...labelled, prompt: "Explain what you know." });
    return labelled.portions.flatMap(({ id: portion, criteria }) =>
      criteria.flatMap(({ id: criterion, right, wrong }) =>
        [...right, ...wrong].map((answer) => {
          return { topic, portion, criterion, answer, right: right.includes(answer) };
        }),
      ),
    );
  });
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
  const { topic, portion, criterion, answer } = row;
  const portions = [
    ...topic.portions.filter(({ id }) => id === portion),
    ...topic.portions.filter(({ id }) => id !== portion),
  ];
  const assessor = createAssessor({ evaluator });
  const session = { userId: "student", sessionId: "sitting" };
  await assessor.startAssessment({ ...session, topic: { ...topic, portions }, maxTurns: 1 });
  try {
    const { state } = await assessor.send({ ...session, message: answer });
    return { ...row, outcome: state?.criteria?.[criterion] ?? "not_started" };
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

/** One line of a Markdown table: right answers met, wrong ones refused, accuracy, unreadable. */
export function summarise(part: string, marked: readonly Marked[]): string {
  const share = (rows: readonly Marked[]): string => {
    const correct = rows.filter(isCorrect).length;
    const ratio = rows.length > 0 ? (correct / rows.length).toFixed(2) : "n/a";
    return `${correct}/${rows.length} (${ratio})`;
  };
  const cells = [
    part,
    share(marked.filter(({ right }) => right)),
    share(marked.filter(({ right }) => !right)),
    share(marked),
    marked.filter(({ outcome }) => outcome === "unreadable").length,
  ];
  return `| ${cells.join(" | ")} |`;
}
