import { compareRuns, conversationDetails, findRun, reportRun } from "@doubleblind/harness";
import {
  htmlReport,
  jsonReport,
  markdownComparison,
  terminalComparison,
} from "@doubleblind/reporters";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { withLog } from "../open-log.js";
import { terminal } from "../output/output.js";
import { deliver } from "../output/reports.js";
import { destinationsOf } from "../settings/destinations.js";
import { accessFor, rescoreOptionsOf } from "../settings/options.js";

export const compare: Action = ([before = "", after = ""], settings) =>
  withLog(settings.log, accessFor({ ...settings, model: settings.typed.model }), async (log) => {
    const destinations = destinationsOf({ ...settings.typed, log: settings.log }, [
      "terminal",
      "json",
      "markdown",
      "html",
    ]);
    const given = await rescoreOptionsOf(log, settings, settings.typed.rubric);
    const options = {
      ...given,
      rubric: given.rubric ?? (await findRun(log, after)).settings.rubric,
    };
    const comparison = await compareRuns(before, after, options);

    for (const destination of destinations) {
      const render = {
        terminal: async () => terminalComparison(comparison, destination.file ? {} : terminal()),
        json: async () => jsonReport(comparison),
        markdown: async () => markdownComparison(comparison),
        html: async () =>
          htmlReport({
            result: await reportRun(after, { ...options, onWarning: undefined }),
            details: conversationDetails(after, options),
            comparison: { comparison, before: conversationDetails(before, options) },
          }),
      };
      await deliver(destination, await render[destination.format]());
    }
    if (comparison.verdict === "regression") return EXIT.failed;
    return comparison.pairs === 0 ? EXIT.incomplete : EXIT.passed;
  });
