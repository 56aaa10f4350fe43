import { conversationDetails, type RescoreOptions, type VariantRuns } from "@doubleblind/harness";
import {
  csvVariants,
  htmlVariants,
  jsonReport,
  markdownVariants,
  terminalVariants,
} from "@doubleblind/reporters";
import { RUN_TABLES } from "@doubleblind/reporters/internal";
import type { Destination } from "../settings/destinations.js";
import { terminal } from "./output.js";

/** Several runs as one report. `options` are those that they were scored with. */
export async function renderVariants(
  { format, file }: Destination,
  { results, comparison }: VariantRuns,
  options: RescoreOptions,
): Promise<string> {
  const render = {
    terminal: () => terminalVariants(comparison, file ? {} : terminal()),
    json: () => jsonReport(comparison),
    markdown: () => markdownVariants(comparison),
    csv: () => csvVariants(comparison),
    junit: () => RUN_TABLES.junit(results),
    html: () =>
      htmlVariants({
        comparison,
        runs: results.map((result) => ({
          result,
          details: conversationDetails(result.runId, options),
        })),
      }),
  };
  return render[format]();
}
