import type { Log, RunResult } from "@doubleblind/core";
import { type ModelChoices, type ModelSource, openModels } from "../connect/models.js";
import { findRun } from "../logs/find.js";
import { type ScoreOptions, scoreAgainst, scoreRun } from "./score-run.js";

/** How to score a logged run again. The target and the simulator are never called. */
export interface RescoreOptions
  extends Omit<ScoreOptions, "judge" | "judgeName" | "sharesBudget" | "secrets">,
    Pick<ModelChoices, "env" | "timeoutMs" | "rateLimit"> {
  log: Log;
  /** Asked for the verdicts that the rubric needs and the log lacks. */
  judge?: ModelSource;
  /** Call no model: use the judge's stored verdicts, and leave the rest `unscored`. */
  offline?: boolean;
}

export function scoreOptionsOf({
  judge: named,
  offline,
  ...options
}: RescoreOptions): ScoreOptions {
  const { judge, secrets } = openModels({ ...options, models: { judge: named } });
  return { ...options, secrets, judge: offline ? undefined : judge, judgeName: judge?.name };
}

/** The result of a logged run, by id, label or prefix. The default is the latest. */
export async function reportRun(
  run: string | undefined,
  options: RescoreOptions,
): Promise<RunResult> {
  const { id } = await findRun(options.log, run);
  return scoreRun(options.log, id, scoreOptionsOf(options));
}

/** The result of a logged run under a new rubric, with each verdict that flipped and why. */
export async function rescoreRun(
  run: string | undefined,
  options: RescoreOptions,
): Promise<RunResult> {
  return scoreAgainst(options.log, await findRun(options.log, run), scoreOptionsOf(options));
}
