import type { Criterion, EnrolledStudent, Topic, Turn } from "@doubleblind/core";
import { givesAnswerAway } from "@doubleblind/questions/internal";
import { notesOn } from "./notes.js";

export const criteriaOf = ({ portions }: Topic): Criterion[] =>
  portions.flatMap(({ criteria }) => criteria);

/** The topic's public words, and all that both sides have said. */
export function saidAloud(topic: Topic, opening: string, turns: readonly Turn[]): string[] {
  return [
    topic.title,
    topic.prompt,
    ...topic.portions.map(({ question }) => question),
    opening,
    ...turns.flatMap(({ message, reply }) => [message, reply]),
  ];
}

/** The text of every note that a student was given. */
export function givenTo(student: EnrolledStudent, { portions }: Topic): string[] {
  return portions.flatMap((portion) => notesOn(portion, student)).map(({ text }) => text);
}

/** The words of `text` that surely give a criterion's answer and are not taken from `known`. */
export function secretIn(
  text: string,
  criterion: Criterion,
  known: readonly string[],
): string | undefined {
  const { holds, sure, evidence } = givesAnswerAway(text, criterion, known).rule;
  return holds && sure ? evidence : undefined;
}
