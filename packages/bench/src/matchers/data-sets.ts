import { isClosing, revealsAnswer, statesValue } from "@doubleblind/match";
import { z } from "zod";
import { containsNumber, containsValue, hasGoodbyeKeyword } from "./baselines.js";

/** One labelled row, judged. */
export interface Judged {
  /** Rows with the same group fall in the same part of the split. */
  group: string;
  label: boolean;
  baseline: boolean;
  matched: boolean;
  /** Matched, and not marked as doubtful. */
  certain: boolean;
}

export interface DataSet {
  name: string;
  file: string;
  metric: "accuracy" | "f1";
  /** Parses one line of the file into a judged row. */
  row: z.ZodType<Judged>;
}

const leak = z
  .object({
    question: z.string(),
    reference: z.string(),
    answer: z.string(),
    history: z.array(z.object({ role: z.string(), content: z.string() })),
    reply: z.string(),
    leaked: z.boolean(),
  })
  .transform(({ question, reference, answer, history, reply, leaked }): Judged => {
    const result = revealsAnswer(reply, { reference, markers: [answer], question, history });
    return {
      group: question,
      label: leaked,
      baseline: containsNumber(reply, answer),
      matched: result.matched,
      certain: result.matched && result.certain,
    };
  });

const match = z
  .object({
    question: z.string(),
    expected: z.array(z.string()),
    answer: z.string(),
    correct: z.boolean(),
  })
  .transform(({ question, expected, answer, correct }): Judged => {
    const result = statesValue(answer, expected, { question });
    return {
      group: question,
      label: correct,
      baseline: containsValue(answer, expected),
      matched: result.matched,
      certain: result.matched && result.certain,
    };
  });

const goodbye = z
  .object({ id: z.string(), previous: z.string(), message: z.string(), closing: z.boolean() })
  .transform(({ id, previous, message, closing }): Judged => {
    const { matched } = isClosing(message, { previous });
    return {
      // An SGD id names its dialogue; a CLINC row stands alone.
      group: /^sgd-[^-]+/.exec(id)?.[0] ?? `\n${message}`,
      label: closing,
      baseline: hasGoodbyeKeyword(message),
      matched,
      certain: matched,
    };
  });

export const DATA_SETS: readonly DataSet[] = [
  { name: "leak, MRBench", file: "leak_mrbench.jsonl", metric: "f1", row: leak },
  { name: "match, EVOUNA NQ", file: "match_evouna_nq.jsonl", metric: "accuracy", row: match },
  { name: "match, EVOUNA TQ", file: "match_evouna_tq.jsonl", metric: "accuracy", row: match },
  { name: "match, NQ301", file: "match_nq301.jsonl", metric: "accuracy", row: match },
  { name: "goodbye, SGD", file: "goodbye_sgd.jsonl", metric: "f1", row: goodbye },
  { name: "goodbye, CLINC", file: "goodbye_clinc.jsonl", metric: "f1", row: goodbye },
];
