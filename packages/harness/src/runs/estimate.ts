import { simulationOf } from "@doubleblind/agents/internal";
import { plannedConversations } from "@doubleblind/core";
import { DRAFTS } from "@doubleblind/runner/internal";
import type { ScenarioSource } from "../files/index.js";
import { judgeCallsEach } from "./judge-calls.js";
import { settingsOf } from "./new-run.js";
import type { RunOptions } from "./options.js";
import { planOf } from "./run-scenario.js";
import { targetMap, type VariantOptions } from "./run-variants.js";

/** What a run would call. */
export interface CallEstimate {
  conversations: number;
  /** The fewest and the most calls, by role. */
  calls: Record<"director" | "persona" | "target", { min: number; max: number }>;
  /** Present if a judge is named. Only an estimate: what it is asked depends on what is said. */
  judge?: { min: number; max: number };
}

/** Counts the calls of a run, or of one for each of `targets`, without making any. */
export async function estimateCalls(
  scenarios: ScenarioSource | readonly ScenarioSource[],
  { targets, ...options }: Partial<RunOptions & VariantOptions>,
): Promise<CallEstimate> {
  const settings = settingsOf(options, {
    target: { name: "", kind: "none" },
    models: {},
    voice: "scripted",
  });
  const each = targets ? [...targetMap(targets).values()] : [options.target];
  const plan = await planOf(scenarios, options, each);
  const own = plan.flatMap((entry) => plannedConversations({ id: "", settings }, entry));
  const plans = each.flatMap(() => own);
  const sizes = plans.map((plan) => simulationOf(plan.scenario).size(plan));
  const total = (role: keyof CallEstimate["calls"], tries = 1): { min: number; max: number } => {
    const called = role === "target" || (options.models?.[role] ?? options.model);
    const sum = (end: 0 | 1): number =>
      called ? sizes.reduce((count, { calls }) => count + (calls[role]?.[end] ?? 0), 0) : 0;
    return { min: sum(0), max: tries * sum(1) };
  };
  const calls = {
    director: total("director"),
    persona: total("persona", DRAFTS),
    target: total("target"),
  };
  const estimate = { conversations: plans.length, calls };
  if (!options.models?.judge) return estimate;
  const { min, max } = await judgeCallsEach(plan, options);
  // The guards may put each draft to the judge.
  const drafts =
    options.rubric?.secondOpinion === false ? 0 : calls.director.max + calls.persona.max;
  const judge = {
    min: Math.round(min * plans.length),
    max: Math.round(max * plans.length) + drafts,
  };
  return { ...estimate, judge };
}
