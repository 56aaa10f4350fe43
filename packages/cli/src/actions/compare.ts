import { rubricOf } from "@doubleblind/core/internal";
import {
  conversationDetails,
  findRun,
  type RescoreOptions,
  type VariantRuns,
} from "@doubleblind/harness";
import { asPair, scoreVariants } from "@doubleblind/harness/internal";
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
import { renderVariants } from "../output/variants.js";
import { type Destination, destinationsOf } from "../settings/destinations.js";
import { accessFor, rescoreOptionsOf } from "../settings/options.js";

/** Two runs have room for each scenario, and for what flipped. */
async function renderPair(
  destination: Destination,
  scored: VariantRuns,
  options: RescoreOptions,
): Promise<string> {
  const { format, file } = destination;
  const comparison = asPair(scored.comparison);
  const [, result] = scored.results;
  if (format === "terminal") return terminalComparison(comparison, file ? {} : terminal());
  if (format === "json") return jsonReport(comparison);
  if (format === "markdown") return markdownComparison(comparison);
  if (format !== "html" || !result) return renderVariants(destination, scored, options);
  return htmlReport({
    result,
    details: conversationDetails(result.runId, options),
    comparison: { comparison, before: conversationDetails(comparison.before.runId, options) },
  });
}

export const compare: Action = (names, settings) =>
  withLog(settings.log, accessFor({ ...settings, model: settings.typed.model }), async (log) => {
    const formats = ["terminal", "json", "markdown", "csv", "html"] as const;
    const destinations = destinationsOf({ ...settings.typed, log: settings.log }, formats);
    const given = await rescoreOptionsOf(log, settings, settings.typed.rubric);
    const options = {
      ...given,
      rubric: given.rubric ?? rubricOf(await findRun(log, names.at(-1))),
    };
    const scored = await scoreVariants(names, options);

    const render = names.length > 2 ? renderVariants : renderPair;
    for (const destination of destinations)
      await deliver(destination, await render(destination, scored, options));
    const { verdict, comparisons } = scored.comparison;
    if (verdict === "regression") return EXIT.failed;
    return comparisons.some(({ pairs }) => pairs === 0) ? EXIT.incomplete : EXIT.passed;
  });
