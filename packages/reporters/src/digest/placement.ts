import type { CheckResult, Conversation } from "@doubleblind/core";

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
    const { subject, turn, place: { step, sort } = {} } = check;
    const probe = probes.findIndex(
      (one) => step === "probe" && one.kind === sort && one.subject === subject,
    );
    const search = searches.findIndex(({ query }) => step === "search" && query === subject);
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
export function placeName({ place, turn }: CheckResult): string | undefined {
  return place?.step ?? (turn === undefined ? undefined : `turn ${turn}`);
}
