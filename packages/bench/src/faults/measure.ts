import { InputError, type Verdict } from "@doubleblind/core";
import { generateTopic } from "@doubleblind/topics";
import { ASSESSMENT_FAULTS, assessmentTrial } from "./assessment/trial.js";
import type { Fault, Outcome } from "./fault.js";
import { TIME_FAULTS } from "./memory/over-time/faults.js";
import { timeTrial } from "./memory/over-time/trial.js";
import { type AuditedRow, MEMORY_FAULTS, memoryTrial } from "./memory/trial.js";

export interface Measurement {
  outcomes: Outcome[];
  /** Every row of the clean companion's runs. */
  audited: AuditedRow[];
  /** The verdict of each clean ten-student run. */
  cleanRuns: Verdict[];
}

/** Plants each fault whose name or check holds `only`, on a life or a topic for each seed. */
export async function measure(
  seeds: readonly number[],
  only = "",
  mechanisms = false,
): Promise<Measurement> {
  const chosen = ({ name, check }: Fault): boolean => name.includes(only) || check.includes(only);
  const memory = MEMORY_FAULTS.filter(chosen);
  const overTime = TIME_FAULTS.filter(chosen);
  const assessment = ASSESSMENT_FAULTS.filter(chosen);
  if (memory.length + overTime.length + assessment.length === 0) {
    throw new InputError(`No fault or check has "${only}" in its name. Leave out --only for all.`);
  }
  const measurement: Measurement = { outcomes: [], audited: [], cleanRuns: [] };
  for (const seed of memory.length > 0 ? seeds : []) {
    const { outcomes, audited } = await memoryTrial(seed, memory);
    measurement.outcomes.push(...outcomes);
    measurement.audited.push(...audited);
  }
  for (const seed of overTime.length > 0 ? seeds : []) {
    measurement.outcomes.push(...(await timeTrial(seed, overTime)));
  }
  for (const seed of assessment.length > 0 ? seeds : []) {
    const { outcomes, clean } = await assessmentTrial(
      seed,
      assessment,
      mechanisms ? generateTopic({ seed }) : undefined,
    );
    measurement.outcomes.push(...outcomes);
    measurement.cleanRuns.push(clean);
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
