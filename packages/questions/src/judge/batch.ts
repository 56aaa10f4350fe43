import type { Judgement, Model } from "@doubleblind/core";
import { z } from "zod";
import { batchPrompt, type YesOrNo } from "./prompt.js";
import type { JudgeRequest } from "./request.js";
import { answerSchema, objectIn } from "./ruling.js";

/** A request, with its question in parts where it may share a call with others. */
export interface OpenRequest extends JudgeRequest {
  parts?: YesOrNo;
}

const BATCH_SIZE = 6;
const TOKENS_EACH = 300;

const { $schema: _dialect, ...shape } = z.toJSONSchema(
  z.object({ answers: z.array(answerSchema) }),
);
const answersSchema = z.object({ answers: z.array(z.unknown()) });

/** Groups the questions about one text, so that the text and the instructions are paid for once. */
export function batchesOf(requests: Iterable<OpenRequest>): OpenRequest[][] {
  const batches: OpenRequest[][] = [];
  const open = new Map<string, OpenRequest[]>();
  for (const request of requests) {
    const text = request.parts?.text;
    const joined = text === undefined ? undefined : open.get(text);
    if (joined && joined.length < BATCH_SIZE) {
      joined.push(request);
      continue;
    }
    const batch = [request];
    batches.push(batch);
    if (text !== undefined) open.set(text, batch);
  }
  return batches;
}

/**
 * Puts a batch to a model in one call. Each answer is given as if it had been asked alone, and the
 * first bears the cost. Answers that cannot be paired with their questions are left blank.
 */
export async function askBatch(
  model: Model,
  batch: readonly OpenRequest[],
  signal?: AbortSignal,
): Promise<Judgement[]> {
  const { text, usage } = await model.complete({
    ...batch[0]?.parameters,
    messages: batchPrompt(batch.flatMap(({ parts }) => parts ?? [])),
    maxTokens: TOKENS_EACH * batch.length,
    json: { name: "answers", schema: shape },
    signal,
  });
  const answers = answersSchema.safeParse(objectIn(text)).data?.answers;
  return batch.map((_, index) => ({
    model: model.name,
    text: answers?.length === batch.length ? JSON.stringify(answers[index]) : "",
    ...(index === 0 ? { calls: 1, usage } : { calls: 0 }),
  }));
}
