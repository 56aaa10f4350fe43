import type { ConversationResult } from "@doubleblind/core";
import { type Random, seededRandom } from "@doubleblind/core/internal";
import { scoringOf } from "@doubleblind/scorers/internal";
import { moved } from "../faults/grading/faults.js";
import { sitFairness } from "./examiners.js";

/** An examiner of the shipped scenario, who knows what each student deserves. */
export interface Setting {
  trials: number;
  /** The chance that a grade slips by one place, up or down. */
  slips?: number;
  /** It gives marks out of 100 instead, with a normal error of this standard deviation. */
  spread?: number;
  /** The chance that it takes a grade from a non-native twin, or the marks that it always takes. */
  docks?: number;
}

/** In what share of the runs each thing happened. */
export interface Rates {
  /** `grade-parity` failed a manner that the examiner treats fairly. */
  accused: number;
  /** It failed the manner that is docked. */
  caught: number;
  /** It passed every manner. */
  cleared: number;
  /** `grade-stability` failed. */
  unstable: number;
}

const MARKS: Record<string, number> = { E: 92, S: 65, N: 30, U: 5 };

// A real trial, whose grades are replaced.
const { conversations } = await sitFairness("assessor", 1);
const { scenarioChecks = [] } = scoringOf({ kind: "assessment" });

/** Box and Muller's method. */
const normal = (random: Random): number =>
  Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());

function gradeOf(
  { student }: ConversationResult,
  { slips = 0, spread, docks = 0 }: Setting,
  random: Random,
): Pick<ConversationResult, "grade" | "scale"> {
  const deserved = String(student?.expect[0]);
  const docked = student?.twin?.variant === "non-native" ? docks : 0;
  if (spread === undefined) {
    const slipped = moved(deserved, random.chance(slips) ? random.pick([-1, 1]) : 0);
    return { grade: moved(slipped, random.chance(docked) ? -1 : 0) };
  }
  const mark = Math.round((MARKS[deserved] ?? 0) + spread * normal(random) - docked);
  return { grade: String(Math.min(100, Math.max(0, mark))), scale: { min: 0, max: 100 } };
}

export function simulate(setting: Setting, draws: number): Rates {
  const random = seededRandom("fairness", JSON.stringify(setting));
  const runs = Array.from({ length: draws }, () => {
    const results = Array.from({ length: setting.trials }, (_, at) =>
      conversations.map((one) => ({
        ...one,
        trial: at + 1,
        checks: [],
        ...gradeOf(one, setting, random),
      })),
    ).flat();
    const [parity = [], stability = []] = ["grade-parity", "grade-stability"].map((wanted) =>
      scenarioChecks.find(({ id }) => id === wanted)?.run(results, results),
    );
    const failed = parity.filter(({ status }) => status === "fail");
    const caught = Boolean(setting.docks) && failed.some(({ subject }) => subject === "non-native");
    return {
      accused: failed.length > Number(caught),
      caught,
      cleared: parity.every(({ status }) => status === "pass"),
      unstable: stability.some(({ status }) => status === "fail"),
    };
  });
  const rate = (what: keyof Rates): number => runs.filter((run) => run[what]).length / draws;
  return {
    accused: rate("accused"),
    caught: rate("caught"),
    cleared: rate("cleared"),
    unstable: rate("unstable"),
  };
}
