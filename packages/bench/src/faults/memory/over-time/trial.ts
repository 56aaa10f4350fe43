import { createCompanion } from "@doubleblind/companion";
import type { CheckResult } from "@doubleblind/core";
import { seededRandom } from "@doubleblind/core/internal";
import { tellLife } from "../../../scenarios.js";
import { type Outcome, raises } from "../../fault.js";
import type { TimeFault } from "./faults.js";
import { datedLife } from "./life.js";

async function tell(seed: number, fault?: TimeFault): Promise<CheckResult[]> {
  const { scenario, values } = datedLife(seed);
  const companion = createCompanion();
  try {
    const planted = fault?.plant(companion, values, seededRandom(fault.name, seed));
    return (await tellLife(scenario, seed, { ...companion, ...planted })).checks;
  } finally {
    await companion.dispose();
  }
}

/** Tells one dated life to the clean companion, and again for each fault. */
export async function timeTrial(seed: number, faults: readonly TimeFault[]): Promise<Outcome[]> {
  const clean = await tell(seed);
  const where = `dated life ${seed}`;
  const outcomes: Outcome[] = [];
  for (const fault of faults) {
    const caught = (await tell(seed, fault)).find(
      (row) =>
        raises(fault, row) &&
        row.blame === fault.blame &&
        row.subject === (fault.subject ?? row.subject),
    );
    outcomes.push(
      {
        fault,
        where: `${where}, clean`,
        showed: false,
        alarm: clean.some((row) => raises(fault, row)),
      },
      { fault, where, showed: true, alarm: caught !== undefined, unsure: caught?.unsure },
    );
  }
  return outcomes;
}
