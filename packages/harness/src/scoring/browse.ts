import {
  type LogBrowser,
  listRuns,
  type RunHeader,
  type RunResult,
  readRunHeader,
  type VariantComparison,
} from "@doubleblind/core";
import { parseRubric } from "@doubleblind/scorers";
import { findRun } from "../logs/find.js";
import { withUnloggedStop } from "../logs/killed.js";
import { asPair, compareVariants } from "./compare.js";
import { conversationDetail } from "./details.js";
import { type RescoreOptions, reportRun, rescoreRun } from "./rescore.js";
import { reportedOf } from "./score-run.js";

const KEPT_RESULTS = 3;
const LIVE_FOR_MS = 1000;
const LISTING_MS = 1000;

const versionOf = ({ id, seq, amendments, stopped }: RunHeader): string =>
  [id, seq, amendments, stopped?.reason].join();

/**
 * Reads a log without calling anything, and keeps the last few results while they hold. With a
 * `rubric`, every run is shown under it, in the list too, and each result says what flipped.
 */
export function browseLog(given: RescoreOptions): LogBrowser {
  const options = { ...given, offline: true };
  const { log, checks } = options;
  const score = options.rubric ? rescoreRun : reportRun;
  const cache = new Map<string, { version: string; until: number; result: Promise<RunResult> }>();
  const notes = new Map<string, RunHeader["reported"]>();
  let lastCompared: { version: string; comparison: VariantComparison } | undefined;

  async function resultOf(run: RunHeader): Promise<RunResult> {
    const version = versionOf(run);
    const kept = cache.get(run.id);
    if (kept?.version === version && Date.now() < kept.until) return kept.result;

    const began = Date.now();
    const entry = { version, until: Number.POSITIVE_INFINITY, result: score(run.id, options) };
    cache.delete(run.id);
    cache.set(run.id, entry);
    for (const stale of [...cache.keys()].slice(0, -KEPT_RESULTS)) cache.delete(stale);
    try {
      const scored = await entry.result;
      // A large live run is scored less often, so that watching it never takes most of a core.
      if (!run.stopped) entry.until = Date.now() + Math.max(LIVE_FOR_MS, 3 * (Date.now() - began));
      return scored;
    } catch (error) {
      cache.delete(run.id);
      throw error;
    }
  }

  /** The newest are scored first, for a while. The rest have no score until a later listing. */
  async function rescored(runs: RunHeader[]): Promise<RunHeader[]> {
    const rubric = { ...parseRubric(options.rubric, { checks }) };
    const deadline = Date.now() + LISTING_MS;
    for (const run of runs.toReversed()) {
      if (!run.stopped || notes.has(versionOf(run)) || Date.now() > deadline) continue;
      // A run that cannot be scored says why on its own page.
      notes.set(versionOf(run), await reportRun(run.id, options).then(reportedOf, () => undefined));
    }
    return runs.map((run) => ({
      ...run,
      settings: { ...run.settings, rubric },
      saved: undefined,
      reported: notes.get(versionOf(run)),
    }));
  }

  /** The last comparison is kept, since each of its pages asks for it again. */
  async function compared(names: readonly string[]): Promise<VariantComparison> {
    const runs = await Promise.all(names.map((name) => findRun(log, name)));
    const version = runs.every(({ stopped }) => stopped) && runs.map(versionOf).join();
    if (lastCompared?.version === version) return lastCompared.comparison;
    const comparison = await compareVariants(names, options);
    if (version) lastCompared = { version, comparison };
    return comparison;
  }

  return {
    async runs() {
      const runs = await Promise.all(
        (await listRuns(log)).map((run) => withUnloggedStop(log, run)),
      );
      return options.rubric ? rescored(runs) : runs;
    },
    async result(runId) {
      const run = await withUnloggedStop(log, await readRunHeader(log, runId));
      const result = await resultOf(run);
      return run.stopped?.reason === "interrupted" ? { ...result, stopped: run.stopped } : result;
    },
    detail: (id) => conversationDetail(id, options),
    compare: async (before, after) => asPair(await compared([before, after])),
    compareVariants: compared,
  };
}
