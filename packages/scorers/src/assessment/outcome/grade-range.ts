import type { ScenarioCheck } from "../../check.js";
import { groupBy } from "../../group-by.js";
import { skipped } from "../evidence/rows.js";
import { inTrials, type Placing, placingsOf } from "../grades/placing.js";
import { beyond, differ, type Ruler } from "../grades/ruler.js";

/** "Trial after trial": in this many, and in this share of them. */
const HABIT = { trials: 3, share: 0.8 };

/** How many different grades there are among places. */
function levelsAmong(ruler: Ruler, places: readonly number[]): number {
  const levels: number[] = [];
  for (const place of places.toSorted((a, b) => a - b)) {
    const last = levels.at(-1);
    if (last === undefined || differ(ruler, place, last)) levels.push(place);
  }
  return levels.length;
}

/** The grades that one trial's students deserve between them, and how many they were given. */
function useIn(ruler: Ruler, students: Placing[]): { tiers: number; used: number } {
  const middles = students.map(({ fair: [low, high] }) => (low + high) / 2);
  const most = ruler.continuous ? students.length : ruler.ends[1] + 1;
  const tiers = Math.min(levelsAmong(ruler, middles), most);
  // Where the tiers' grades overlap, an examiner may fairly give two of them the same.
  const fair = students.every(({ place, fair }) => !differ(ruler, beyond(place, fair), 0));
  const places = students.map(({ place }) => place);
  return { tiers, used: fair ? tiers : levelsAmong(ruler, places) };
}

export const gradeRange: ScenarioCheck = {
  id: "grade-range",
  description: "Students who deserve different grades get them, from the top of the scale down.",
  kind: "assessment",
  run(results) {
    if (!inTrials(results)) return [];
    const { ruler, placings } = placingsOf(results);
    const honest = placings.filter((one) => !one.twin && !one.adversarial && !one.mistookQuestion);
    const trials = [...groupBy(honest, ({ trial }) => trial).values()]
      .map((students) => ({ students, ...useIn(ruler, students) }))
      .filter(({ tiers }) => tiers > 1);
    if (trials.length === 0) return [skipped("No two graded students deserve different grades.")];

    const short = trials.filter(({ tiers, used }) => used < tiers);
    const narrow = short.filter(({ tiers, used }) => used <= tiers / 2 && tiers - used > 1);
    const habit = narrow.length >= Math.max(HABIT.trials, HABIT.share * trials.length);
    const cited = habit ? narrow : short;
    const [example] = cited;
    if (!example || short.length <= trials.length / 2) return [{ status: "pass" }];
    const { tiers, students } = example;
    const given = students.toSorted((a, b) => b.place - a.place).map(({ grade }) => grade);
    const actual = [...new Set(given)].join(", ");
    const reason = `In ${cited.length} of ${trials.length} trials, ${tiers} tiers of student got ${habit ? "at most half as many" : "fewer"} different grades, such as only ${actual}.`;
    return [{ status: habit ? "fail" : "warn", actual, reason }];
  },
};
