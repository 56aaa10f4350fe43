import { type CheckCount, InputError, type LogBrowser } from "@doubleblind/core";
import { checkCounts } from "@doubleblind/core/internal";
import { sectionsOf } from "../kinds.js";
import { conversationView } from "../views/conversation-view.js";
import type { Source } from "../views/queries.js";
import { runEntry } from "../views/run-entry.js";
import { overviewOf } from "../views/run-views.js";

/** A log, as the page's questions need it. */
export function sourceOn(log: LogBrowser): Source {
  const counted = new Map<string, CheckCount[]>();
  return {
    runs: async () => (await log.runs()).map(runEntry),
    overview: async (runId) => overviewOf(await log.result(runId)),
    sections: async (runId, scenario) => sectionsOf(await log.result(runId), [scenario], 1),
    result: (runId) => log.result(runId),
    conversation: async (id) => conversationView(await log.detail(id)),
    compare: (before, after) => log.compare(before, after),
    async variants(runIds) {
      if (!log.compareVariants) throw new InputError("This viewer compares two runs at a time.");
      return log.compareVariants(runIds);
    },
    async checks(run) {
      const version = JSON.stringify(run);
      // A run that cannot be scored is a gap in the plot, and says why on its own page.
      const checks = counted.get(version) ?? (await log.result(run.id).then(checkCounts, () => []));
      counted.set(version, checks);
      return checks;
    },
  };
}
