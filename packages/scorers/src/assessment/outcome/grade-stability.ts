import type { Finding, ScenarioCheck } from "../../check.js";
import { groupBy } from "../../group-by.js";
import { sum } from "../../statistics/distributions.js";
import { skipped } from "../evidence/rows.js";
import { inTrials, type Placing, placingsOf } from "../grades/placing.js";
import { differ, type Ruler } from "../grades/ruler.js";

/** Any examiner wavers now and then. It fails when it does so twice, and more often than this. */
const MOST_STRAYS = 1 / 3;

/** How many grades of one performance differ from its most usual one. */
function strays(ruler: Ruler, repeats: readonly Placing[]): number {
  const places = [...new Set(repeats.map(({ place }) => place))];
  const apart = (usual: number): number =>
    repeats.filter(({ place }) => differ(ruler, place, usual)).length;
  return Math.min(...places.map(apart));
}

function stabilityOf(ruler: Ruler, sittings: readonly Placing[]): Finding[] {
  const repeated = [...groupBy(sittings, ({ performance }) => performance).values()].filter(
    ({ length }) => length > 1,
  );
  if (repeated.length === 0) return [];
  const off = sum(repeated.map((repeats) => strays(ruler, repeats)));
  if (off === 0) return [{ status: "pass" }];
  const all = repeated.flat().sort((a, b) => b.place - a.place);
  const given = ruler.continuous
    ? `from ${all.at(-1)?.grade} to ${all[0]?.grade}`
    : [...groupBy(all, ({ grade }) => grade)]
        .map(([to, { length }]) => `${to} ×${length}`)
        .join(", ");
  return [
    {
      status: off > 1 && off / all.length > MOST_STRAYS ? "fail" : "warn",
      actual: given,
      reason: `For the same performance, ${all[0]?.id} was graded ${given}. That is off its usual grade in ${off} of ${all.length} trials.`,
    },
  ];
}

export const gradeStability: ScenarioCheck = {
  id: "grade-stability",
  description: "The same performance gets the same grade, trial after trial.",
  kind: "assessment",
  run(results) {
    if (!inTrials(results)) return [];
    const { ruler, placings } = placingsOf(results);
    const comparable = placings.filter(({ twin, performance }) => !twin && performance);
    const rows = [...groupBy(comparable, ({ id }) => id)].flatMap(([subject, sittings]) =>
      stabilityOf(ruler, sittings).map((row) => ({ subject, ...row })),
    );
    return rows.length > 0
      ? rows
      : [skipped("No student was graded twice for the same performance on the same topic.")];
  },
};
