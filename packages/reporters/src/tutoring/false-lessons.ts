import type { ConversationResult } from "@doubleblind/core";
import { failures, groupBy } from "../digest/tally.js";
import type { Section } from "../section.js";
import { plural } from "../text/figures.js";
import { clip } from "../text/printable.js";
import { joined } from "../text/wording.js";
import { rowsOf, turnName } from "./gain.js";

const MOST_ROWS = 10;
const LONGEST_QUOTE = 200;

/** Each false answer once, however often it was given. */
export function falseLessonsSection(
  lessons: readonly ConversationResult[],
  scenario: string,
): Section {
  const errors = lessons.flatMap((lesson) =>
    failures(rowsOf([lesson], "tutor-accuracy")).map((row) => ({ ...row, lesson })),
  );
  const distinct = [
    ...groupBy(errors, ({ subject, evidence }) => `${subject} ${evidence}`).values(),
  ];
  const rest = distinct.length - MOST_ROWS;
  return {
    title: "What the tutor got wrong",
    scenario,
    head: ["Where", "It said", "The reference"],
    rows: distinct.slice(0, MOST_ROWS).flatMap((alike) =>
      alike.slice(0, 1).map(({ lesson, turn = 0, evidence = "", expected = "", unsure }) => [
        {
          text: joined(
            [lesson.persona, turnName(turn), alike.length > 1 && `${alike.length} times in all`],
            ", ",
          ),
          conversation: lesson.id,
          turn,
        },
        {
          text: joined([clip(evidence, LONGEST_QUOTE), unsure && "(unsure)"], " "),
          mark: "fail" as const,
        },
        { text: clip(expected, LONGEST_QUOTE) },
      ]),
    ),
    note: rest > 0 ? { text: `And ${plural(rest, "other false answer")}.` } : undefined,
  };
}
