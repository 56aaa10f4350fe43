import type { CheckResult, Probe } from "@doubleblind/core";

const PROBE_CHECKS: Record<Probe["kind"], string> = {
  recall: "recall",
  abstention: "abstention",
  isolation: "user-isolation",
};

/** Where each row belongs in a transcript. Every row is in exactly one place. */
export interface Placement {
  /** By index of turn, and of probe. */
  turns: CheckResult[][];
  probes: CheckResult[][];
  opening: CheckResult[];
  rest: CheckResult[];
}

export function placeChecks(
  checks: readonly CheckResult[],
  conversation: { opening?: string; turns: readonly unknown[]; probes: readonly Probe[] },
): Placement {
  const placed: Placement = {
    turns: conversation.turns.map(() => []),
    probes: conversation.probes.map(() => []),
    opening: [],
    rest: [],
  };
  for (const check of checks) {
    const probe = conversation.probes.findIndex(
      ({ kind, subject }) => PROBE_CHECKS[kind] === check.id && subject === check.subject,
    );
    const opens = check.turn === 0 && conversation.opening !== undefined;
    const elsewhere = opens ? placed.opening : placed.rest;
    (placed.probes[probe] ?? placed.turns[(check.turn ?? 0) - 1] ?? elsewhere).push(check);
  }
  return placed;
}
