import { InputError, type ReviewItem, readLabels } from "@doubleblind/core";
import { reviewCandidates } from "@doubleblind/scorers/internal";
import { digest } from "../logs/digest.js";
import { findRun } from "../logs/find.js";
import { eachConversation } from "../scoring/each-conversation.js";
import type { RescoreOptions } from "../scoring/rescore.js";
import { preparing } from "./under-review.js";

/** How to review a log. */
export interface ReviewOptions extends RescoreOptions {
  /** How many sure rows of a run to draw at random. Defaults to 20. */
  sample?: number;
  /** Who gives the labels. Defaults to the name of this user. */
  by?: string;
}

/**
 * The sample is the sure rows that come first by a hash of their names. So it is the same for
 * everybody and on every day, and a larger one holds the smaller.
 */
export async function reviewQueue(
  name: string | undefined,
  sample: number,
  options: RescoreOptions,
): Promise<ReviewItem[]> {
  if (!Number.isInteger(sample) || sample < 0)
    throw new InputError(`The sample is a whole number of rows, not ${sample}.`);
  const { log } = options;
  const run = await findRun(log, name);
  const prepare = await preparing(run, await readLabels(log, run.id), options);
  const queue: ReviewItem[] = [];
  let drawn: { rank: string; done: boolean; item: ReviewItem }[] = [];
  for await (const review of eachConversation(log, run, options, prepare)) {
    const { id: conversation, scenario, persona, trial } = review.result;
    const where = { conversation, scenario, persona, trial };
    const { hanging, sure } = reviewCandidates(review);
    for (const one of hanging)
      if (!review.missing.includes(one.row.id)) queue.push({ ...where, ...one });
    for (const { key, done, ...one } of sure)
      drawn.push({
        rank: digest([conversation, key]),
        done,
        item: { ...where, ...one, random: true },
      });
    drawn = drawn.sort((a, b) => (a.rank < b.rank ? -1 : 1)).slice(0, sample);
  }
  return [...queue, ...drawn.flatMap(({ done, item }) => (done ? [] : item))];
}
