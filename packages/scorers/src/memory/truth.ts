import { factHistories } from "@doubleblind/core/internal";
import type { CheckInput } from "../check.js";

/** What a judge is told of the user's life at a turn: each fact, and what it has replaced. */
export function memoryTruth({ scenario }: CheckInput<"memory">, turn: number): unknown {
  return [...factHistories(scenario)].flatMap(([fact, versions]) => {
    const values = versions.filter(({ from }) => from <= turn).map(({ value }) => value);
    const now = values.pop();
    return now === undefined ? [] : { fact, now, before: values.length > 0 ? values : undefined };
  });
}
