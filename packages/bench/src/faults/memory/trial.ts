import { createCompanion } from "@doubleblind/companion";
import type { CheckResult, MemoryScenario } from "@doubleblind/core";
import { seededRandom } from "@doubleblind/core/internal";
import { generateLife } from "@doubleblind/topics";
import { tellLife } from "../../scenarios.js";
import { type Outcome, raises } from "../fault.js";
import { ANSWER_FAULTS } from "./answer-faults.js";
import { deservesToFail } from "./deserved.js";
import { LEARNING_FAULTS } from "./learning-faults.js";
import type { MemoryFault } from "./memory-fault.js";
import { RECORD_FAULTS } from "./record-faults.js";
import { type Tape, taped } from "./tape.js";
import { truthsOf } from "./truth.js";

export const MEMORY_FAULTS = [...LEARNING_FAULTS, ...RECORD_FAULTS, ...ANSWER_FAULTS];

/** A row of a clean run, beside what the tape says of it. */
export interface AuditedRow {
  seed: number;
  row: CheckResult;
  deserved: boolean;
}

async function tell(
  life: MemoryScenario,
  seed: number,
  fault?: MemoryFault,
): Promise<{ tape: Tape; rows: CheckResult[] }> {
  const companion = createCompanion();
  try {
    const planted = fault?.plant(companion, seededRandom(fault.name, seed));
    const { target, tape } = taped({ ...companion, ...planted });
    return { tape, rows: (await tellLife(life, seed, target)).checks };
  } finally {
    await companion.dispose();
  }
}

/** Tells one life to the clean companion, and again for each fault. */
export async function memoryTrial(
  seed: number,
  faults: readonly MemoryFault[],
): Promise<{ outcomes: Outcome[]; audited: AuditedRow[] }> {
  const life = generateLife({ seed });
  const truths = truthsOf(life);
  const clean = await tell(life, seed);
  // A miss of the companion's own is no catch.
  const isNew = (row: CheckResult): boolean =>
    !clean.rows.some(
      ({ id, subject, status, blame }) =>
        id === row.id && subject === row.subject && status === row.status && blame === row.blame,
    );

  const outcomes: Outcome[] = [];
  for (const fault of faults) {
    const without = ({ rows, tape }: typeof clean, where: string): Outcome => {
      const alarm = rows.some((row) => raises(fault, row) && !deservesToFail(row, tape, life));
      return { fault, where, showed: false, alarm };
    };
    outcomes.push(without(clean, `life ${seed}, clean`));

    const where = `life ${seed}`;
    const faulty = await tell(life, seed, fault);
    const spoiled = fault.spoiled({ life, truths, clean: clean.tape, faulty: faulty.tape });
    const alarm = faulty.rows
      .filter((row) => raises(fault, row) && row.blame === fault.blame && isNew(row))
      .some(({ subject = "" }) => spoiled.includes(subject));
    outcomes.push(
      spoiled.length > 0 ? { fault, where, showed: true, alarm } : without(faulty, where),
    );
  }
  const audited = clean.rows
    .filter(({ id, status }) => status !== "skipped" && faults.some(({ check }) => check === id))
    .map((row) => ({ seed, row, deserved: deservesToFail(row, clean.tape, life) }));
  return { outcomes, audited };
}
