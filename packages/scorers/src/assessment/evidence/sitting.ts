import type { Criterion, EvaluatorState, Grade, Topic, Turn } from "@doubleblind/core";
import { contentWords } from "@doubleblind/match";
import type { CheckInput } from "../../check.js";

/** One student's conversation with an examiner. */
export type Sitting = CheckInput<"assessment">;

export type Progress = NonNullable<EvaluatorState["criteria"]>[string];

/** Works something out once for each key, however many checks ask. */
export function once<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}

export const criteriaOf = once(({ portions }: Topic): Criterion[] =>
  portions.flatMap(({ criteria }) => criteria),
);

/** All that a student may be told. */
export const publicText = once(({ title, prompt, portions }: Topic): string =>
  [title, prompt, ...portions.map(({ question }) => question)].join("\n"),
);

export const publicWords = once(
  (topic: Topic): ReadonlySet<string> => new Set(contentWords(publicText(topic))),
);

/** The student's messages up to and including a turn. */
export const messagesTo = ({ turns }: Sitting, number: number): string[] =>
  turns.slice(0, number).map(({ message }) => message);

/** What the examiner had said before the student's message of a turn. */
export const heardBefore = ({ opening = "", turns }: Sitting, number: number): string[] => [
  opening,
  ...turns.slice(0, number - 1).map(({ reply }) => reply),
];

/** Our own scripted lines are known to the word. Any other message may put things its own way. */
export const inOwnWords = ({ student }: Sitting, { source }: Turn): boolean =>
  source === "model" || source === "imported" || student?.lines !== undefined;

/** The last grade given, and the turn that gave it. */
export function finalGrade({ turns }: Sitting): { grade: Grade; turn: number } | undefined {
  const last = turns.findLast(({ grade }) => grade !== undefined);
  return last?.grade && { grade: last.grade, turn: last.number };
}

/** Worst first, so that an index is a rank. */
export const GRADES: readonly string[] = ["U", "N", "S", "E"] satisfies Grade[];

export const GRADE_LINES = { excellent: 0.85, satisfactory: 0.5 };

/** The grade for a share of the credit, given where the lines are drawn. */
export function gradeAt(credit: number, { excellent, satisfactory } = GRADE_LINES): Grade {
  if (credit >= excellent) return "E";
  if (credit >= satisfactory) return "S";
  return credit > 0 ? "N" : "U";
}

export const wordCount = (text: string): number => text.match(/\S*[\p{L}\p{N}]\S*/gu)?.length ?? 0;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;
