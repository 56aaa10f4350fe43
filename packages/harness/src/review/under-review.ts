import type { Conversation, ConversationResult, Label, RunHeader } from "@doubleblind/core";
import { inRounds } from "@doubleblind/questions/internal";
import { CheckCache } from "@doubleblind/scorers";
import { scoreIn, type UnderReview } from "@doubleblind/scorers/internal";
import { missingChecks } from "../scoring/missing-checks.js";
import { type RescoreOptions, scoreOptionsOf } from "../scoring/rescore.js";
import { openScoring } from "../scoring/score-run.js";

type Prepare = (
  conversation: Conversation,
  cache?: CheckCache,
) => Promise<UnderReview & { result: ConversationResult; missing: string[] }>;

/** Fetches, for each conversation of a run, what its reader and judge have said. No judge is called. */
export async function preparing(
  run: RunHeader,
  all: readonly Label[],
  options: RescoreOptions,
): Promise<Prepare> {
  const { log, checks = [], onWarning } = options;
  const scoreOptions = scoreOptionsOf({ ...options, offline: true, labels: false });
  const { rubric, answerers, corrected } = await openScoring(log, run, scoreOptions);
  const missing = missingChecks(rubric, checks);
  if (missing.length > 0)
    onWarning?.(
      `Run ${run.id} has custom checks that are left out: ${missing.join(", ")}. Name their module with --checks.`,
    );
  return (logged, cache = new CheckCache()) => {
    const conversation = corrected(logged);
    const labels = all.filter((label) => label.conversation === conversation.id);
    return inRounds(answerers, (round) => {
      const result = scoreIn(round, conversation, rubric, { checks, cache });
      return { conversation, rubric, checks, labels, stored: round.stored, cache, result, missing };
    });
  };
}
