import { runVariants } from "@doubleblind/harness";
import { PROGRAM } from "../command-line.js";
import { EXIT, exitFor } from "../exit.js";
import { say } from "../output/output.js";
import { deliver } from "../output/reports.js";
import { sayHowToResume } from "../output/resume-hint.js";
import { renderVariants } from "../output/variants.js";
import type { Settings } from "../settings/settings.js";
import { drive } from "./run-and-report.js";

/** Runs scenarios against several targets, and reports them as one table. */
export function runTargets(
  paths: readonly string[],
  targets: Map<string, string>,
  settings: Settings,
): Promise<number> {
  const { trials, seed, shard, typed } = settings;
  // Each is resumed as a run of its own, whose report must not replace the table.
  const alone = (name = ""): Settings => ({
    ...settings,
    typed: { ...typed, target: targets.get(name), format: undefined, out: undefined },
  });
  return drive(
    settings,
    ({ driver, ...options }) => runVariants(paths, { ...options, targets, trials, seed, shard }),
    async (runs, destinations, scoring) => {
      const { results, comparison } = runs;
      for (const destination of destinations)
        await deliver(destination, await renderVariants(destination, runs, scoring));
      for (const [index, result] of results.entries())
        sayHowToResume(result, alone([...targets.keys()][index]), []);
      if (results.some(({ stopped }) => stopped))
        say(`Then: ${PROGRAM} compare ${results.map(({ runId }) => runId).join(" ")}`);
      if (results.some(({ stopped }) => stopped?.reason === "interrupted")) return EXIT.interrupted;
      if (comparison.verdict === "regression") return EXIT.failed;
      return exitFor(results.map(({ verdict }) => verdict));
    },
    alone,
  );
}
