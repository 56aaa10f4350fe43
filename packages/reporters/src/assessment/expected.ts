import type { ConversationResult } from "@doubleblind/core";
import { groupBy } from "../digest/tally.js";
import { figure } from "../text/figures.js";

type Graded = Pick<ConversationResult, "student" | "scale" | "grade" | "rawGrade">;

export const inMarks = ({ scale }: Pick<Graded, "scale">): boolean =>
  scale !== undefined && !Array.isArray(scale);

/** As in `B or C`, or `60 to 75`. */
export const expectedOf = (one: Graded): string =>
  one.student?.expect.join(inMarks(one) ? " to " : " or ") ?? "";

const meanMark = (trials: readonly Graded[]): number => {
  const marks = trials.flatMap(({ grade }) => (grade === undefined ? [] : Number(grade)));
  return marks.reduce((sum, mark) => sum + mark, 0) / marks.length;
};

/** One student's grades over all trials, as in `E ×7, S ×3`. Marks that vary give their mean. */
export function givenIn(trials: readonly Graded[]): string {
  const given = [
    ...groupBy(trials, ({ grade, rawGrade }) => grade ?? (rawGrade ? `${rawGrade}?` : "none")),
  ];
  const mean = meanMark(trials);
  if (given.length > 1 && trials.some(inMarks) && !Number.isNaN(mean))
    return `mean ${figure(mean)}`;
  return given
    .map(([grade, { length }]) => (trials.length > 1 ? `${grade} ×${length}` : grade))
    .join(", ");
}
