import type { CheckResult, Conversation, Probe } from "@doubleblind/core";

const PROBE_CHECKS: Record<Probe["kind"], string> = {
  recall: "recall",
  abstention: "abstention",
  isolation: "user-isolation",
};
const SEARCH_CHECK = "memory-relevance";

/** Where each row belongs in a transcript. Every row is in exactly one place. */
export interface Placement {
  /** By index of turn, of search and of probe. */
  turns: CheckResult[][];
  searches: CheckResult[][];
  probes: CheckResult[][];
  opening: CheckResult[];
  rest: CheckResult[];
}

/** A row about a search or a probe stands there, beside the answer that it judges. */
export function placeChecks(
  checks: readonly CheckResult[],
  conversation: Pick<Conversation, "opening" | "searches" | "probes"> & { turns: unknown[] },
): Placement {
  const { opening, turns, searches, probes } = conversation;
  const placed: Placement = {
    turns: turns.map(() => []),
    searches: searches.map(() => []),
    probes: probes.map(() => []),
    opening: [],
    rest: [],
  };
  for (const check of checks) {
    const { id, subject, turn } = check;
    const probe = probes.findIndex(
      (one) => PROBE_CHECKS[one.kind] === id && one.subject === subject,
    );
    const search = searches.findIndex(({ query }) => id === SEARCH_CHECK && query === subject);
    const place =
      placed.probes[probe] ??
      placed.searches[search] ??
      placed.turns[(turn ?? 0) - 1] ??
      (turn === 0 && opening !== undefined ? placed.opening : placed.rest);
    place.push(check);
  }
  return placed;
}

/** What to call the place of a row, as in `turn 3` or `probe`. */
export function placeName({ id, turn }: CheckResult): string | undefined {
  if (Object.values(PROBE_CHECKS).includes(id)) return "probe";
  if (id === SEARCH_CHECK) return "search";
  return turn === undefined ? undefined : `turn ${turn}`;
}
