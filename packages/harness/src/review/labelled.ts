import { type Agreement, readConversation, readLabels } from "@doubleblind/core";
import type { LabelledCase } from "@doubleblind/scorers";
import {
  casesOf,
  opinionsOf,
  tallyAgreement,
  type UnderReview,
} from "@doubleblind/scorers/internal";
import { findRun } from "../logs/find.js";
import type { RescoreOptions } from "../scoring/rescore.js";
import { preparing } from "./under-review.js";

/** One run, the latest, or several. */
type Runs = string | undefined | readonly string[];

async function fromLabelled<T>(
  runs: Runs,
  options: RescoreOptions,
  take: (review: UnderReview) => T[],
): Promise<T[]> {
  const { log, signal } = options;
  const taken: T[] = [];
  // A shard and the run that it was joined into have the same labels.
  const seen = new Set<string>();
  for (const name of [runs].flat()) {
    const run = await findRun(log, name);
    const labels = (await readLabels(log, run.id)).filter(
      ({ id }) => !seen.has(id) && seen.add(id),
    );
    if (labels.length === 0) continue;
    const prepare = await preparing(run, labels, options);
    for (const id of new Set(labels.map(({ conversation }) => conversation))) {
      signal?.throwIfAborted();
      taken.push(...take(await prepare(await readConversation(log, id))));
    }
  }
  return taken;
}

/** How often the rules, the reader and the judge each agree with the labels that stand. No judge is called. */
export async function measureAgreement(runs: Runs, options: RescoreOptions): Promise<Agreement[]> {
  return tallyAgreement(await fromLabelled(runs, options, opinionsOf));
}

/** The labels that stand, each with the questions on which its row turns, for `measureJudgeOnCases`. */
export function labelledCases(runs: Runs, options: RescoreOptions): Promise<LabelledCase[]> {
  return fromLabelled(runs, options, casesOf);
}
