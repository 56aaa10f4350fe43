import type { MemoryScenario, Probe } from "@doubleblind/core";

/** Asks the scenario's own questions. */
export const customProbes = ({ probes = [], schedule }: MemoryScenario): Probe[] =>
  probes.map(({ id, ask, at = schedule.length }) => ({
    kind: "custom",
    subject: id,
    question: ask,
    ...(at < schedule.length && { at }),
  }));
