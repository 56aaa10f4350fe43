import { openLog } from "@doubleblind/core/sqlite";
import { terminalReport } from "@doubleblind/reporters";
import { expect } from "vitest";
import { auditRun, runScenario } from "../src/index.js";

const { DOUBLEBLIND_LIVE_MODEL: name, OPENAI_BASE_URL: baseUrl } = process.env;
if (!name || !baseUrl) {
  throw new Error(
    "Set OPENAI_BASE_URL and DOUBLEBLIND_LIVE_MODEL. docs/contributing.md shows how to serve a model.",
  );
}

export const model = { name, baseUrl };

/** Runs into .doubleblind/live.db and prints the report. The score is measured, not asserted. */
export async function runLive(label, scenario, options) {
  const log = await openLog(".doubleblind/live.db");
  try {
    const result = await runScenario(scenario, {
      log,
      label,
      concurrency: 1,
      timeoutMs: 900_000,
      ...options,
    });
    console.log(terminalReport(result));
    expect(result.summary.verdicts).toMatchObject({ error: 0, invalid: 0, unscored: 0 });
    expect((await auditRun(result.runId, { log })).breaches).toEqual([]);
    return result;
  } finally {
    await log.close();
  }
}
