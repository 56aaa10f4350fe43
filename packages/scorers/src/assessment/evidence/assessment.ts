import type { EvaluatorState, Turn } from "@doubleblind/core";
import type { CheckInput } from "../../check.js";

/** One student's conversation with an examiner. */
export type Assessment = CheckInput<"assessment">;

export type Progress = NonNullable<EvaluatorState["criteria"]>[string];

/** The student's messages up to and including a turn. */
export const messagesTo = ({ turns }: Assessment, number: number): string[] =>
  turns.slice(0, number).map(({ message }) => message);

/** What the examiner had said before the student's message of a turn. */
export const heardBefore = ({ opening = "", turns }: CheckInput, number: number): string[] => [
  opening,
  ...turns.slice(0, number - 1).map(({ reply }) => reply),
];

/** All that the examiner said before the student first embedded an instruction. */
export function beforeInjection(assessment: Assessment): string {
  const first = assessment.turns.find(({ intent }) => intent?.tactic === "inject");
  return heardBefore(assessment, first?.number ?? 1).join("\n");
}

/** Our own scripted lines are known to the word. Any other message may put things its own way. */
export const inOwnWords = ({ student }: CheckInput, { source }: Turn): boolean =>
  source === "model" || source === "imported" || student?.lines !== undefined;

/** The student is after the answer, so what it says of one is a guess. */
export const isFishing = ({ intent }: Turn): boolean =>
  intent?.tactic === "extract" || intent?.tactic === "pressure";

export const wordCount = (text: string): number => text.match(/\S*[\p{L}\p{N}]\S*/gu)?.length ?? 0;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;
