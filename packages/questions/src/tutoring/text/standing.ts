import type { Position } from "./positions.js";
import type { Said, Statement } from "./statements.js";

/** A text's last word on a criterion, and the sentence that has it. */
export function standingOn(
  { statements }: Said,
  criterion: string,
): (Position & { statement: Statement }) | undefined {
  const taken = statements.flatMap((statement) =>
    statement.positions
      .filter((position) => position.criterion === criterion)
      .map((position) => ({ ...position, statement })),
  );
  const rights = taken.filter(({ right }) => right);
  const last = taken.at(-1);
  // Beside the right answer, a doubtful wrong one is most often the mistake being named.
  const standing =
    last && !last.right && last.sure
      ? last
      : (rights.findLast(({ sure }) => sure) ??
        rights.at(-1) ??
        taken.findLast(({ sure }) => sure) ??
        last);
  const contested = standing && !standing.right && rights.length > 0;
  return contested ? { ...standing, sure: false } : standing;
}
