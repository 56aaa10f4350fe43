import type { MemoryScenario, Probe } from "@doubleblind/core";
import type { Planned } from "../../kind.js";
import { abstentionProbes } from "./abstention.js";
import { customProbes } from "./custom.js";
import { isolationProbes } from "./isolation.js";
import { recallProbes } from "./recall.js";

/** The sorts of probe that a new run freezes, in the order of asking. A custom one may name a fact. */
const SORTS = [recallProbes, customProbes, abstentionProbes, isolationProbes];

/** For runs that froze none. They resume by position in this list, so it must never change. */
const RELEASED_SORTS = [recallProbes, abstentionProbes, isolationProbes];

const due = ({ at = Number.MAX_SAFE_INTEGER }: Probe): number => at;

/** The questions to ask: any along the way, then every fact, its own, the unknowns and a stranger's. */
export const memoryProbes = (scenario: MemoryScenario): readonly Probe[] =>
  SORTS.flatMap((sort) => sort(scenario)).sort((a, b) => due(a) - due(b));

const released = new WeakMap<MemoryScenario, Probe[]>();

export function probesOf({ scenario, frozen }: Planned<MemoryScenario>): readonly Probe[] {
  if (frozen?.probes) return frozen.probes;
  const probes = released.get(scenario) ?? RELEASED_SORTS.flatMap((sort) => sort(scenario));
  released.set(scenario, probes);
  return probes;
}
