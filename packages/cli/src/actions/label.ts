import { InputError } from "@doubleblind/core";
import { labelRow } from "@doubleblind/harness";
import { rowName, verdictChange } from "@doubleblind/reporters/internal";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { withLog } from "../open-log.js";
import { print, printJson } from "../output/output.js";
import { asLoggedOptionsOf, wantsJson } from "../settings/options.js";

export const label: Action = ([conversation = ""], settings) =>
  withLog(settings.log, "write", async (log) => {
    const { check = "", subject, turn, nth, reason, by, withdraw } = settings;
    const status = withdraw ? "withdrawn" : settings.status;
    if (!status || (withdraw && settings.status))
      throw new InputError("Give one of --status pass, --status fail and --withdraw.");
    const json = wantsJson(settings);
    const outcome = await labelRow(
      conversation,
      { check, subject, turn, nth, status, reason, by },
      await asLoggedOptionsOf(log, settings),
    );
    if (json) printJson(outcome);
    else {
      print(
        `${withdraw ? "Withdrew the label of" : `Labelled ${status}:`} ${rowName(outcome.row)}`,
      );
      print(`Conversation ${verdictChange(outcome)}`);
      if (outcome.run) print(`Run ${outcome.runId}: ${outcome.run.verdict}`);
    }
    return EXIT.passed;
  });
