import type { Labelled } from "./labelled.js";
import type { Outcome } from "./tally.js";
import { type Decision, hold, type Setup } from "./trial.js";

export async function outcomeOf({ trials, ...label }: Labelled, setup: Setup): Promise<Outcome> {
  let first: Decision | undefined;
  for (const trial of trials) {
    const decision = await hold(trial, setup);
    if (decision?.status === "pass" || decision?.status === "warn") return { ...label, decision };
    if (first?.status !== "fail") first = decision ?? first;
  }
  return { ...label, decision: first };
}
