import { simulationOf } from "@doubleblind/agents/internal";
import { InputError, type RunResult, type ScenarioPlan } from "@doubleblind/core";
import { connect, withConnection } from "../connect/connect.js";
import { kindSatBy } from "../connect/references.js";
import { definitionsOf, type ScenarioDefinition, type ScenarioSource } from "../files/index.js";
import { checkOptionNames, RUN_OPTIONS } from "../known-options.js";
import { driveAndScore } from "./drive-and-score.js";
import { newRunId, settingsOf, startHere, withRunLog } from "./new-run.js";
import type { RunOptions } from "./options.js";
import { planRun } from "./plan.js";

/** A reference system takes one kind of test, so a mixed folder gives each its own. */
function suitedTo(
  { target, onWarning }: Partial<RunOptions>,
  all: ScenarioDefinition[],
): ScenarioDefinition[] {
  const kind = kindSatBy(target);
  if (!kind) return all;
  const suited = all.filter((definition) => definition.kind === kind);
  const note = `The ${target} sits only ${kind} scenarios`;
  if (suited.length === 0)
    throw new InputError(`${note}, and none was given. Name another target (--target).`);
  if (suited.length < all.length) onWarning?.(`${note}: ${all.length - suited.length} left out.`);
  return suited;
}

export async function planOf(
  scenarios: ScenarioSource | readonly ScenarioSource[],
  options: Partial<RunOptions>,
  targets = [options.target],
): Promise<ScenarioPlan[]> {
  checkOptionNames(options, RUN_OPTIONS);
  let definitions = await definitionsOf([scenarios].flat());
  for (const target of targets) definitions = suitedTo({ ...options, target }, definitions);
  for (const one of options.onWarning ? definitions : []) {
    for (const { path, message } of simulationOf(one).cautions?.(one) ?? []) {
      options.onWarning?.(`${one.name}: ${path.join(".")} ${message}`);
    }
  }
  return planRun(definitions, options);
}

/** Runs one scenario or several against a target, logs every step, and scores the run. */
export async function runScenario(
  scenarios: ScenarioSource | readonly ScenarioSource[],
  options: RunOptions,
): Promise<RunResult> {
  return runPlan(await planOf(scenarios, options), options);
}

export async function runPlan(
  plan: readonly ScenarioPlan[],
  options: RunOptions,
): Promise<RunResult> {
  return withConnection(await connect(options), async (connection) => {
    const settings = settingsOf(options, connection.described);
    return withRunLog(options.log, async (log) => {
      const id = newRunId();
      await startHere(log, { id, settings, plan });
      return driveAndScore(id, connection, { ...options, log });
    });
  });
}
