import { InputError, type Prices } from "@doubleblind/core";
import type { Budget } from "@doubleblind/runner";

/** A model without a price counts as free, so a limit on cost would never stop it. */
export function checkCostLimit(
  budget: Budget | undefined,
  prices: Prices | undefined,
  models: Readonly<Record<string, { name: string }>>,
): void {
  if (budget?.maxCost === undefined) return;
  if (!prices)
    throw new InputError("--max-cost needs prices. A run is given its --prices when it starts.");
  const [, unpriced] =
    Object.entries(models).find(
      ([role, { name }]) => role !== "embedding" && !Object.hasOwn(prices, name),
    ) ?? [];
  if (!unpriced) return;
  throw new InputError(
    `--max-cost needs a price for the model "${unpriced.name}", even if that is 0. Or limit --max-tokens.`,
  );
}
