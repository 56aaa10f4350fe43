import { costOf, type Prices, type Spend } from "@doubleblind/core";

/** Ceilings for a whole run, across resumes. */
export interface Budget {
  /** Calls to models, and messages to the target. Each counts once, however often it is retried. */
  maxCalls?: number;
  /** Tokens and cost are known only afterwards, so the calls under way can exceed these. */
  maxTokens?: number;
  maxCost?: number;
}

/** What a run has spent. */
export interface Totals {
  calls: number;
  tokens: number;
  cost: number;
}

/** Keeps a run's totals. Workers that share a run share one of these. */
export interface Ledger {
  /** Adds to the totals, atomically, and answers with the new ones. */
  add(amount: Totals): Totals | Promise<Totals>;
}

/** A ledger for one process. */
export function localLedger(): Ledger {
  let totals: Totals = { calls: 0, tokens: 0, cost: 0 };
  return {
    add({ calls, tokens, cost }) {
      totals = {
        calls: totals.calls + calls,
        tokens: totals.tokens + tokens,
        cost: totals.cost + cost,
      };
      return totals;
    },
  };
}

/** Rows of spending as one amount. */
export function totalsOf(spend: readonly Spend[], prices?: Prices): Totals {
  const sum = (of: (row: Spend) => number): number =>
    spend.reduce((total, row) => total + of(row), 0);
  return {
    calls: sum(({ calls }) => calls),
    tokens: sum(({ usage }) => (usage ? usage.input + usage.output : 0)),
    cost: sum((row) => costOf(row, prices) ?? 0),
  };
}

/** Books one call, or says which ceiling forbids it. */
export async function bookCall(ledger: Ledger, budget: Budget): Promise<string | undefined> {
  const { maxCalls = Infinity, maxTokens = Infinity, maxCost = Infinity } = budget;
  const { calls, tokens, cost } = await ledger.add({ calls: 1, tokens: 0, cost: 0 });
  const reached =
    (calls > maxCalls && `${maxCalls} calls`) ||
    (tokens >= maxTokens && `${maxTokens} tokens`) ||
    (cost >= maxCost && `${maxCost} in cost`);
  if (!reached) return undefined;
  await ledger.add({ calls: -1, tokens: 0, cost: 0 });
  return `The budget of ${reached} is spent.`;
}
