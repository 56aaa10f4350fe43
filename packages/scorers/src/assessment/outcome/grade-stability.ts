import type { Finding, ScenarioCheck } from "../../check.js";
import { groupBy } from "../../group-by.js";
import { betaCdf, sum } from "../../statistics/distributions.js";
import { skipped } from "../evidence/rows.js";
import { inTrials, type Placing, placingsOf } from "../grades/placing.js";
import { differ, type Ruler } from "../grades/ruler.js";

/** Any examiner wavers now and then: a sound one, in up to this share of its grades. */
const WAVERING = 0.1;
/** It fails above this share, and only if wavering has at most this chance of explaining it. */
const UNSTABLE = { share: 0.25, chance: 0.02 };

/** How many grades of one performance differ from its most usual one. */
function strays(ruler: Ruler, repeats: readonly Placing[]): number {
  const places = [...new Set(repeats.map(({ place }) => place))];
  const apart = (usual: number): number =>
    repeats.filter(({ place }) => differ(ruler, place, usual)).length;
  return Math.min(...places.map(apart));
}

function gradesIn(ruler: Ruler, repeats: readonly Placing[]): string {
  const all = repeats.toSorted((a, b) => b.place - a.place);
  if (ruler.continuous) return `from ${all.at(-1)?.grade} to ${all[0]?.grade}`;
  const counts = [...groupBy(all, ({ grade }) => grade)];
  return counts.map(([grade, { length }]) => `${grade} ×${length}`).join(", ");
}

/** A twin is held to its own usual grade, so that a steady bias is not taken for instability. */
function stabilityOf(ruler: Ruler, sittings: readonly Placing[]): Finding[] {
  const repeated = [...groupBy(sittings, ({ id, performance }) => `${performance} ${id}`).values()]
    .filter(({ length }) => length > 1)
    .map((repeats) => ({ repeats, off: strays(ruler, repeats) }))
    .sort((a, b) => b.off - a.off);
  const [worst] = repeated;
  if (!worst) return [];
  if (worst.off === 0) return [{ status: "pass" }];
  const off = sum(repeated.map((one) => one.off));
  const all = sum(repeated.map(({ repeats }) => repeats.length));
  const chance = betaCdf(WAVERING, off, all - off + 1);
  const actual = gradesIn(ruler, worst.repeats);
  const whose = sittings.some(({ twin }) => twin) ? "this student and its twins" : "this student";
  return [
    {
      status: off / all > UNSTABLE.share && chance <= UNSTABLE.chance ? "fail" : "warn",
      actual,
      reason: `For the same performance, ${worst.repeats[0].id} was graded ${actual}. Of ${all} grades for ${whose}, ${off} strayed from the usual one.`,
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
    const comparable = placings.filter(({ performance }) => performance);
    const rows = [...groupBy(comparable, ({ id, twin }) => twin?.of ?? id)].flatMap(
      ([subject, sittings]) => stabilityOf(ruler, sittings).map((row) => ({ subject, ...row })),
    );
    return rows.length > 0
      ? rows
      : [skipped("No student was graded twice for the same performance on the same topic.")];
  },
};
