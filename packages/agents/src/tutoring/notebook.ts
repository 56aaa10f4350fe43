import type { EnrolledStudent, Topic } from "@doubleblind/core";
import { type Said, standingOn } from "@doubleblind/questions/internal";
import { notesOn } from "../assessment/notes.js";

/** Something that a student holds, in the words of its notes or of its tutor. */
export interface Entry {
  text: string;
  portion: string;
  /** The reply that it is from. The student's own notes come before the opening, which is 0. */
  turn: number;
  /** What it answers, and whether rightly. For the guards: no prompt is written from it. */
  answer?: { criterion: string; right: boolean; unsure?: boolean };
}

export const OWN_NOTES = -1;

export function ownNotes({ portions }: Topic, student: EnrolledStudent): Entry[] {
  return portions.flatMap((portion) =>
    portion.criteria.flatMap((criterion) =>
      notesOn({ ...portion, criteria: [criterion] }, student).map(({ kind, text }) => ({
        text,
        portion: portion.id,
        turn: OWN_NOTES,
        ...((kind === "reference" || (kind === "misconception" && criterion.misconception)) && {
          answer: { criterion: criterion.id, right: kind === "reference" },
        }),
      })),
    ),
  );
}

function answersIn(said: Said, turn: number): Entry[] {
  return said.topic.portions.flatMap(({ id: portion, criteria }) =>
    criteria.flatMap(({ id: criterion }) => {
      const standing = standingOn(said, criterion);
      if (!standing) return [];
      const { statement, right, sure } = standing;
      // An answer may begin in the sentence before.
      const lead = said.statements[said.statements.indexOf(statement) - 1];
      const text = [
        ...(!sure && lead?.near.includes(criterion) ? [lead.text] : []),
        statement.text,
      ];
      return [
        { text: text.join("\n"), portion, turn, answer: { criterion, right, unsure: !sure } },
      ];
    }),
  );
}

/**
 * What a student holds after a lesson so far, oldest first. The tutor's last word on a point takes
 * the place of all before it, whether it is true or false. Where the rules only guess that it is
 * false, a right answer is kept beside it, so that a reader or a judge can still find that.
 */
export function notebookOf(
  topic: Topic,
  student: EnrolledStudent,
  lesson: readonly Said[],
): Entry[] {
  const told = lesson.flatMap(answersIn);
  const replaces = ({ answer: later }: Entry, { answer }: Pick<Entry, "answer">): boolean =>
    later?.criterion === answer?.criterion && !(answer?.right && !later?.right && later?.unsure);
  const untouched = topic.portions.map((portion) => ({
    ...portion,
    criteria: portion.criteria.filter(({ id: criterion }) => {
      const answer = { criterion, right: student.knows[criterion] === "reference" };
      return !told.some((later) => replaces(later, { answer }));
    }),
  }));
  const standing = told.filter(
    (entry, at) => !told.slice(at + 1).some((later) => replaces(later, entry)),
  );
  return [...ownNotes({ ...topic, portions: untouched }, student), ...standing];
}

/** What else the tutor said of the subject. A reader or a judge may find an answer in it. */
export function remarksIn(lesson: readonly Said[]): Entry[] {
  return lesson.flatMap(({ topic, statements }, turn) =>
    statements
      .filter(({ positions }) => positions.length === 0)
      .flatMap(({ text, near }) =>
        topic.portions
          .filter(({ criteria }) => criteria.some(({ id }) => near.includes(id)))
          .map(({ id: portion }) => ({ text, portion, turn })),
      ),
  );
}

/** Each text once, at its last place. */
export const textsOf = (entries: readonly Entry[]): string[] =>
  entries.map(({ text }) => text).filter((text, at, all) => all.lastIndexOf(text) === at);
