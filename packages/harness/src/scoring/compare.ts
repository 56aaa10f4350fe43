import {
  type Comparison,
  InputError,
  type Run,
  type RunResult,
  readRun,
  type VariantComparison,
} from "@doubleblind/core";
import { rubricOf } from "@doubleblind/core/internal";
import { compareVariantResults, parseRubric } from "@doubleblind/scorers";
import { findRun } from "../logs/find.js";
import { differences } from "./differences.js";
import { warnOfIdleEntries } from "./idle-rubric.js";
import { type RescoreOptions, scoreOptionsOf } from "./rescore.js";
import { scoreRun } from "./score-run.js";

/** Scores logged runs under one rubric, by default the last run's, and compares each with the first. */
export async function scoreVariants(
  names: readonly string[],
  options: RescoreOptions,
): Promise<{ results: RunResult[]; comparison: VariantComparison }> {
  const { log, checks } = options;
  const runs: Run[] = [];
  for (const name of names) runs.push(await readRun(log, (await findRun(log, name)).id));
  const last = runs.at(-1);
  if (!last || runs.length < 2) throw new InputError("Name at least two runs to compare.");
  const twice = runs.find((run, index) => runs.findIndex(({ id }) => id === run.id) < index);
  if (twice && runs.length > 2) throw new InputError(`Run ${twice.id} is named twice.`);

  const rubric = parseRubric(
    options.rubric ?? (options.original ? last.settings.rubric : rubricOf(last)),
    { checks },
  );
  warnOfIdleEntries(last, options);
  const scoring = { ...scoreOptionsOf(options), rubric };
  const results: RunResult[] = [];
  for (const { id } of runs) results.push(await scoreRun(log, id, scoring));
  const comparison = compareVariantResults(results, { differences: differences(runs) });
  return { results, comparison };
}

/** Sets logged runs side by side, each paired with the first, under one rubric: by default the last run's. */
export async function compareVariants(
  runs: readonly string[],
  options: RescoreOptions,
): Promise<VariantComparison> {
  return (await scoreVariants(runs, options)).comparison;
}

/** Pairs two logged runs by scenario and seed. Both are scored under one rubric: by default the later run's. */
export async function compareRuns(
  before: string,
  after: string,
  options: RescoreOptions,
): Promise<Comparison> {
  return asPair(await compareVariants([before, after], options));
}

/** A comparison of just two variants, in the form that two runs have. */
export function asPair({ comparisons: [only], variants }: VariantComparison): Comparison {
  if (!only) throw new Error("Two runs make one comparison.");
  return { ...only, variants };
}
