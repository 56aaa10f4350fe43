import { InputError, type Log, type RunHeader, type RunResult, readRun } from "@doubleblind/core";
import { type ModelChoices, type ModelSource, openModels } from "../connect/models.js";
import { checkOptionNames, RUN_OPTIONS } from "../known-options.js";
import { findRun } from "../logs/find.js";
import { requireCustomChecks, warnOfDroppedGates } from "./dropped-gates.js";
import { warnOfIdleEntries } from "./idle-rubric.js";
import { saveRescoring } from "./save.js";
import { scoreAgainst } from "./score-against.js";
import { openScoring, type ScoreOptions, scoreRun } from "./score-run.js";

/** How to score a logged run again. The target and the simulator are never called. */
export interface RescoreOptions
  extends Omit<ScoreOptions, "judge" | "judgeName" | "sharesBudget" | "ledger" | "secrets">,
    Pick<ModelChoices, "env" | "timeoutMs" | "rateLimit"> {
  log: Log;
  /** Asked for the verdicts that the rubric needs and the log lacks. */
  judge?: ModelSource;
  /** Call no judge: use its stored verdicts, and leave the rest `unscored`. */
  offline?: boolean;
}

export function scoreOptionsOf({
  judge: named,
  offline,
  ...options
}: RescoreOptions): ScoreOptions {
  checkOptionNames<RescoreOptions>(options, {
    ...RUN_OPTIONS,
    judge: true,
    offline: true,
    cacheFolder: true,
    labels: true,
    scenario: true,
    original: true,
  });
  const { judge, secrets } = openModels({ ...options, models: { judge: named } });
  return { ...options, secrets, judge: offline ? undefined : judge, judgeName: judge?.name };
}

async function runToScore(name: string | undefined, options: RescoreOptions): Promise<RunHeader> {
  const run = await findRun(options.log, name);
  if (options.rubric && options.onWarning)
    warnOfIdleEntries(await readRun(options.log, run.id), options);
  return run;
}

/** The result of a logged run, by id, label or prefix. The default is the latest. */
export async function reportRun(
  run: string | undefined,
  options: RescoreOptions,
): Promise<RunResult> {
  const { id } = await runToScore(run, options);
  return scoreRun(options.log, id, scoreOptionsOf(options));
}

/**
 * The result of a logged run under a new rubric or a corrected scenario, with each verdict that
 * flipped and why. With `save`, the run is reported so from now on.
 */
export async function rescoreRun(
  run: string | undefined,
  { save, ...given }: RescoreOptions & { save?: boolean },
): Promise<RunResult> {
  const { log, labels = true, onWarning } = given;
  if (save && !labels)
    throw new InputError("A saved rescoring keeps the run's labels. Leave out `labels: false`.");
  const header = await runToScore(run, given);
  const options = scoreOptionsOf({ ...given, labels });
  const scoring = await openScoring(log, header, options);
  if (save) requireCustomChecks(header, scoring.rubric, options);
  warnOfDroppedGates(header, scoring.rubric, options);
  for (const warning of scoring.warnings) onWarning?.(warning);
  const result = await scoreAgainst(log, header, scoring, options);
  if (!save) return result;
  // A reader or a judge that was cut short has not given the run's score.
  options.signal?.throwIfAborted();
  return saveRescoring(log, header, scoring, result);
}
