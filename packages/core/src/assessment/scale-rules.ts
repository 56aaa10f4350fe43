import type { Problem } from "../input/problems.js";
import { DEFAULT_SCALE, type Grading, onScale, scaleText } from "./scale.js";
import type { Student } from "./student.js";

export function cutoffProblems({ scale = [...DEFAULT_SCALE], cutoffs }: Grading): Problem[] {
  if (!cutoffs) return [];
  const problem = (message: string, ...path: string[]): Problem[] => [
    { path: ["cutoffs", ...path], message },
  ];
  if (!Array.isArray(scale)) {
    return problem("turn marks into grades, so `scale` must list the grades. Remove one of them.");
  }
  const named = Object.keys(cutoffs);
  const stray = named.find((grade) => onScale(grade, { scale }) === undefined);
  if (stray !== undefined) return problem(`is not on the scale ${scaleText(scale)}`, stray);

  let above = Number.POSITIVE_INFINITY;
  for (const grade of scale) {
    const key = named.find((name) => onScale(name, { scale }) === grade);
    const least = key === undefined ? undefined : cutoffs[key];
    if (least === undefined) {
      return grade === scale.at(-1) ? [] : problem(`must give the lowest mark for "${grade}"`);
    }
    if (least >= above) return problem("must be below the cut-off of the grade above", key ?? "");
    above = least;
  }
  return [];
}

/** `groups` holds the students that each entry of `students` stands for. */
export function expectProblems(groups: readonly Student[][], { scale }: Grading): Problem[] {
  return groups.flatMap((group, index) =>
    group.flatMap(({ id, expect }) => {
      const stray = expect.find((grade) => onScale(grade, { scale }) === undefined);
      const message = `the student "${id}" expects "${stray}", which is not on the scale ${scaleText(scale)}. Correct it, or leave \`expect\` out, and it follows from the scale.`;
      return stray === undefined ? [] : [{ path: ["students", index], message }];
    }),
  );
}
