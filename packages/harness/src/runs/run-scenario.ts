import { simulationOf } from "@doubleblind/agents/internal";
import {
  InputError,
  plannedConversations,
  type RunResult,
  type ScenarioPlan,
} from "@doubleblind/core";
import { startRun } from "@doubleblind/runner";
import { DRAFTS } from "@doubleblind/runner/internal";
import { connect, withConnection } from "../connect/connect.js";
import { REFERENCES } from "../connect/target.js";
import { definitionsOf, type ScenarioDefinition, type ScenarioSource } from "../files/index.js";
import { checkOptionNames, RUN_OPTIONS } from "../known-options.js";
import { driveAndScore } from "./drive-and-score.js";
import { newRunId, settingsOf } from "./new-run.js";
import type { RunOptions } from "./options.js";
import { planRun } from "./plan.js";

/** A reference system takes one kind of test, so a mixed folder gives each its own. */
function suitedTo(
  { target, onWarning }: Partial<RunOptions>,
  all: ScenarioDefinition[],
): ScenarioDefinition[] {
  const kind =
    typeof target === "string" && Object.hasOwn(REFERENCES, target) && REFERENCES[target];
  if (!kind) return all;
  const suited = all.filter((definition) => definition.kind === kind);
  const note = `The ${target} sits only ${kind} scenarios`;
  if (suited.length === 0)
    throw new InputError(`${note}, and none was given. Name another target (--target).`);
  if (suited.length < all.length) onWarning?.(`${note}: ${all.length - suited.length} left out.`);
  return suited;
}

async function planOf(
  scenarios: ScenarioSource | readonly ScenarioSource[],
  options: Partial<RunOptions>,
): Promise<ScenarioPlan[]> {
  checkOptionNames(options, RUN_OPTIONS);
  return planRun(suitedTo(options, await definitionsOf([scenarios].flat())), options);
}

/** Runs one scenario or several against a target, logs every step, and scores the run. */
export async function runScenario(
  scenarios: ScenarioSource | readonly ScenarioSource[],
  options: RunOptions,
): Promise<RunResult> {
  const plan = await planOf(scenarios, options);
  return withConnection(await connect(options), async (connection) => {
    const settings = settingsOf(options, connection.described);
    const log =
      options.log ?? (await (await import("@doubleblind/core/sqlite")).openLog(":memory:"));
    try {
      const id = newRunId();
      await startRun(log, { id, settings, plan });
      return await driveAndScore(id, connection, { ...options, log });
    } finally {
      if (!options.log) await log.close();
    }
  });
}

/** What a run would call. Judges come on top: what they are asked depends on what is said. */
export interface CallEstimate {
  conversations: number;
  /** The fewest and the most calls, by role. */
  calls: Record<"director" | "persona" | "target", { min: number; max: number }>;
}

/** Counts the calls of a run without making any. */
export async function estimateCalls(
  scenarios: ScenarioSource | readonly ScenarioSource[],
  options: Partial<RunOptions>,
): Promise<CallEstimate> {
  const settings = settingsOf(options, {
    target: { name: "", kind: "none" },
    models: {},
    voice: "scripted",
  });
  const plans = (await planOf(scenarios, options)).flatMap((entry) =>
    plannedConversations({ id: "", settings }, entry),
  );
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
  return { conversations: plans.length, calls };
}
