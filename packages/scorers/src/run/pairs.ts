import type { ConversationResult, RunResult } from "@doubleblind/core";
import { groupBy } from "../group-by.js";
import { isTelling } from "./scenario-result.js";

/** One conversation in two runs. */
export interface Pair {
  before: ConversationResult;
  after: ConversationResult;
}

export function pairUp(before: RunResult, after: RunResult): Pair[] {
  const identity = ({ scenario, persona, seed }: ConversationResult): string =>
    JSON.stringify([scenario, persona, seed]);
  const partners = groupBy(before.conversations.toReversed(), identity);
  return after.conversations.flatMap((now) => {
    const then = partners.get(identity(now))?.pop();
    return then ? [{ before: then, after: now }] : [];
  });
}

export const tells = ({ before, after }: Pair): boolean => isTelling(before) && isTelling(after);
