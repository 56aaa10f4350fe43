import { addUsage } from "../contracts/model.js";
import type { Prices } from "../events/run-events.js";
import type { Spend } from "./conversation.js";

/** Adds to the row of the same role and model, in place. */
export function addSpend(rows: Spend[], { role, model, calls, usage }: Spend): void {
  const row = rows.find((known) => known.role === role && known.model === model);
  if (!row) {
    rows.push({ role, model, calls, usage });
    return;
  }
  row.calls += calls;
  row.usage = addUsage(row.usage, usage);
}

/** What the calls cost, where both their tokens and their model's price are known. */
export function costOf({ model, usage }: Spend, prices: Prices = {}): number | undefined {
  const price = model !== undefined && Object.hasOwn(prices, model) ? prices[model] : undefined;
  if (!price || !usage) return undefined;
  const cached = usage.cached ?? 0;
  const input = (usage.input - cached) * price.input + cached * (price.cached ?? price.input);
  return (input + usage.output * price.output) / 1e6;
}
