import { InputError, type RunResult } from "@doubleblind/core";
import { type ReconnectOptions, reconnect, withConnection } from "../connect/connect.js";
import { checkCostLimit } from "../connect/cost-limit.js";
import { checkSameTarget } from "../connect/same-target.js";
import { checkOptionNames, REPLAY_OPTIONS } from "../known-options.js";
import { findRun } from "../logs/find.js";
import { driveAndScore } from "./drive-and-score.js";
import type { RunControls } from "./options.js";

/**
 * Finishes a run that was stopped or killed, and tries again the conversations that ended in
 * `error`. No call whose answer is in the log is made again. `run` defaults to the latest.
 */
export async function resumeRun(
  run: string | undefined,
  options: RunControls & ReconnectOptions,
): Promise<RunResult> {
  checkOptionNames(options, REPLAY_OPTIONS);
  const header = await findRun(options.log, run);
  if (header.settings.voice === "imported") {
    throw new InputError(`Run ${header.id} was imported, so there is nothing to resume.`);
  }
  return withConnection(await reconnect(header, options), (connection) => {
    checkSameTarget(header, connection.described.target, options.onWarning);
    checkCostLimit(options.budget, header.settings.prices, connection.described.models);
    // The run's report names one voice, which has to stay true.
    for (const role of ["director", "persona", "target"]) {
      const [then, now] = [header.settings, connection.described].map(
        ({ models }) => models[role]?.name,
      );
      if (then === now) continue;
      throw new InputError(
        `Run ${header.id} had ${then ? `"${then}"` : "no model"} as its ${role}, and cannot go on with ${now ? `"${now}"` : "none"}. To change it, fork.`,
      );
    }
    return driveAndScore(header.id, connection, options);
  });
}
