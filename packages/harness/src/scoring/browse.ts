import { type LogBrowser, listRuns, type RunResult, readRunHeader } from "@doubleblind/core";
import { compareRuns } from "./compare.js";
import { conversationDetail } from "./details.js";
import { type RescoreOptions, reportRun } from "./rescore.js";

const KEPT_RESULTS = 3;
const LIVE_FOR_MS = 1000;

/** Reads a log without calling anything, and keeps the last few results while they hold. */
export function browseLog(given: RescoreOptions): LogBrowser {
  const options = { ...given, offline: true };
  const cache = new Map<string, { seq: number; until: number; result: Promise<RunResult> }>();

  async function result(runId: string): Promise<RunResult> {
    const { seq, stopped } = await readRunHeader(options.log, runId);
    const kept = cache.get(runId);
    if (kept && kept.seq === seq && Date.now() < kept.until) return kept.result;

    const began = Date.now();
    const entry = { seq, until: Number.POSITIVE_INFINITY, result: reportRun(runId, options) };
    cache.delete(runId);
    cache.set(runId, entry);
    for (const stale of [...cache.keys()].slice(0, -KEPT_RESULTS)) cache.delete(stale);
    try {
      const scored = await entry.result;
      // A large live run is scored less often, so that watching it never takes most of a core.
      if (!stopped) entry.until = Date.now() + Math.max(LIVE_FOR_MS, 3 * (Date.now() - began));
      return scored;
    } catch (error) {
      cache.delete(runId);
      throw error;
    }
  }

  return {
    runs: () => listRuns(options.log),
    result,
    detail: (id) => conversationDetail(id, options),
    compare: (before, after) => compareRuns(before, after, options),
  };
}
