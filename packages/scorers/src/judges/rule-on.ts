import type { Model, Spend } from "@doubleblind/core";
import { addSpend } from "@doubleblind/core/internal";
import { askJudge } from "@doubleblind/questions";
import { type Inquiry, readRuling, requestFor } from "@doubleblind/questions/internal";

/** Asks a judge that is being measured, and adds the cost to `spend`. An unusable ruling has no `answer`. */
export async function ruleOn(
  model: Model,
  inquiry: Inquiry,
  spend: Spend[],
  signal?: AbortSignal,
): Promise<{ answer?: "yes" | "no"; words: string }> {
  signal?.throwIfAborted();
  const request = requestFor(model.name, inquiry);
  const judgement = await askJudge(model, request, signal);
  addSpend(spend, { role: "judge", ...judgement });
  const ruling = readRuling(judgement, request.sources);
  if ("problem" in ruling) return { words: ruling.problem };
  return { answer: ruling.answer, words: `${ruling.answer}: ${ruling.reason}` };
}
