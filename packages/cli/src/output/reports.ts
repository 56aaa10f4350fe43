import { listRuns, type RunResult } from "@doubleblind/core";
import { conversationDetails, type RescoreOptions } from "@doubleblind/harness";
import {
  csvReport,
  htmlReport,
  jsonReport,
  junitReport,
  markdownReport,
  terminalReport,
} from "@doubleblind/reporters";
import type { Destination } from "../settings/destinations.js";
import { emit, save, terminal } from "./output.js";

async function render(
  { format, file }: Destination,
  result: RunResult,
  options: RescoreOptions,
): Promise<string> {
  switch (format) {
    case "terminal":
      return terminalReport(result, file ? {} : terminal());
    case "json":
      return jsonReport(result);
    case "junit":
      return junitReport(result);
    case "markdown":
      return markdownReport(result);
    case "csv":
      return csvReport(result);
    case "html":
      return htmlReport({
        result,
        details: conversationDetails(result.runId, options),
        history: await listRuns(options.log),
      });
  }
}

/** Sends a report where it belongs. */
export async function deliver({ format, file }: Destination, report: string): Promise<void> {
  // Excel reads a file as UTF-8 only if it begins with a byte-order mark.
  if (file) await save(file, format === "csv" ? `\ufeff${report}` : report);
  else emit(report);
}

/** Writes a result in every format that was asked for. `options` are those it was scored with. */
export async function writeReports(
  destinations: readonly Destination[],
  result: RunResult,
  options: RescoreOptions,
): Promise<void> {
  for (const destination of destinations)
    await deliver(destination, await render(destination, result, options));
}
