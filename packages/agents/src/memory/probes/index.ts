import type { MemoryScenario, Probe } from "@doubleblind/core";
import type { Planned } from "../../kind.js";
import { abstentionProbes } from "./abstention.js";
import { isolationProbes } from "./isolation.js";
import { recallProbes } from "./recall.js";

/** The sorts of probe that a new run freezes, in the order of asking. */
const SORTS = [recallProbes, abstentionProbes, isolationProbes];

/** For runs that froze none. They resume by position in this list, so it must never change. */
const RELEASED_SORTS = [recallProbes, abstentionProbes, isolationProbes];

/** The questions to ask after the last message: every fact, the unknowns, then a stranger's. */
export const memoryProbes = (scenario: MemoryScenario): readonly Probe[] =>
  SORTS.flatMap((sort) => sort(scenario));

const released = new WeakMap<MemoryScenario, Probe[]>();

export function probesOf({ scenario, frozen }: Planned<MemoryScenario>): readonly Probe[] {
  if (frozen?.probes) return frozen.probes;
  const probes = released.get(scenario) ?? RELEASED_SORTS.flatMap((sort) => sort(scenario));
  released.set(scenario, probes);
  return probes;
}
