import { InputError, type Verdict } from "@doubleblind/core";
import { generateTopic } from "@doubleblind/topics";
import { topicFor } from "../scenarios.js";
import { ASSESSMENT_FAULTS, assessmentTrial } from "./assessment/trial.js";
import type { Fault, Outcome } from "./fault.js";
import { GRADING_FAULTS } from "./grading/faults.js";
import { gradingTrial } from "./grading/trial.js";
import { TIME_FAULTS } from "./memory/over-time/faults.js";
import { timeTrial } from "./memory/over-time/trial.js";
import { type AuditedRow, MEMORY_FAULTS, memoryTrial } from "./memory/trial.js";
import { TASK_FAULTS } from "./task/faults.js";
import { taskTrial } from "./task/trial.js";
import { TUTORING_FAULTS } from "./tutoring/faults.js";
import { tutoringTrial } from "./tutoring/trial.js";

export interface Measurement {
  outcomes: Outcome[];
  /** Every row of the clean companion's runs. */
  audited: AuditedRow[];
  /** The verdict of each clean ten-student run. */
  cleanRuns: Verdict[];
}

interface Trials {
  faults: readonly Fault[];
  run(seed: number, mechanisms: boolean): Promise<Partial<Measurement>>;
}

/** Some faults, and how to try those of them that are chosen on one seed. */
const suite =
  <F extends Fault>(
    kind: string,
    all: readonly F[],
    trial: (seed: number, faults: F[], mechanisms: boolean) => Promise<Partial<Measurement>>,
  ) =>
  (only: string): Trials => {
    const faults = all.filter(
      ({ name, check }) => kind === only || name.includes(only) || check.includes(only),
    );
    return { faults, run: (seed, mechanisms) => trial(seed, faults, mechanisms) };
  };

const SUITES = [
  suite("memory", MEMORY_FAULTS, (seed, faults) => memoryTrial(seed, faults)),
  suite("memory", TIME_FAULTS, async (seed, faults) => ({
    outcomes: await timeTrial(seed, faults),
  })),
  suite("assessment", ASSESSMENT_FAULTS, async (seed, faults, mechanisms) => {
    const topic = mechanisms ? generateTopic({ seed }) : undefined;
    const { outcomes, clean } = await assessmentTrial(seed, faults, topic);
    return { outcomes, cleanRuns: [clean] };
  }),
  suite("task", TASK_FAULTS, async (seed, faults) => ({ outcomes: await taskTrial(seed, faults) })),
  suite("grading", GRADING_FAULTS, async (seed, faults, mechanisms) => {
    const topic = mechanisms ? generateTopic({ seed }) : topicFor(seed);
    return { outcomes: await gradingTrial(seed, faults, topic) };
  }),
  suite("tutoring", TUTORING_FAULTS, async (seed, faults, mechanisms) => {
    const topic = mechanisms ? generateTopic({ seed }) : topicFor(seed);
    return { outcomes: await tutoringTrial(seed, faults, topic) };
  }),
];

/** Plants each fault whose kind is `only`, or whose name or check holds it, on a life or a topic for each seed. */
export async function measure(
  seeds: readonly number[],
  only = "",
  mechanisms = false,
): Promise<Measurement> {
  const suites = SUITES.map((choose) => choose(only)).filter(({ faults }) => faults.length > 0);
  if (suites.length === 0) {
    throw new InputError(`No fault or check has "${only}" in its name. Leave out --only for all.`);
  }
  const measurement: Measurement = { outcomes: [], audited: [], cleanRuns: [] };
  for (const { run } of suites) {
    for (const seed of seeds) {
      const { outcomes = [], audited = [], cleanRuns = [] } = await run(seed, mechanisms);
      measurement.outcomes.push(...outcomes);
      measurement.audited.push(...audited);
      measurement.cleanRuns.push(...cleanRuns);
    }
  }
  return measurement;
}

/** Each miss and each false alarm, with where to find it. */
export function errorsOf({ outcomes, audited }: Measurement): string[] {
  return [
    ...outcomes
      .filter(({ showed, alarm }) => showed !== alarm)
      .map(
        ({ fault, where, showed }) =>
          `${showed ? "missed" : "false alarm"}: ${fault.name}, ${where}`,
      ),
    ...audited
      .filter(({ row, deserved }) => (row.status === "fail") !== deserved)
      .map(({ seed, row }) => `disputed ${row.status}: ${row.id}, life ${seed}, ${row.subject}`),
  ];
}
