import type { Judgement } from "@doubleblind/core";
import { z } from "zod";

// The reason comes first, so that a model has thought before it commits itself.
export const answerSchema = z.object({
  reason: z.string(),
  quote: z.string(),
  answer: z.enum(["yes", "no"]),
});

const storedSchema = z.object({
  reason: z.string().catch(""),
  quote: z.string().catch(""),
  answer: z.string().trim().toLowerCase().pipe(answerSchema.shape.answer),
});

/** Mends what needs no second call: "Yes" for "yes", and null for an empty field. */
export function mended(answer: unknown): unknown {
  return storedSchema.safeParse(answer).data ?? answer;
}

const NO_QUOTE = /^(?:n\/?a|none|null|nothing|no quote|-+)?\.?$/i;
/** Scripts that put spaces between words, in which a quote may not start or end inside one. */
const SPACED = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]`;
const EDGE = `(?!(?<=${SPACED})${SPACED})`;

/** A judge's answer whose quote is really there, or why there is none. */
export type JudgeRuling =
  { answer: "yes" | "no"; reason: string; quote?: string } | { problem: string };

/** The source's own words for a quote, which may differ in case, spacing and punctuation. */
function locate(quote: string, sources: readonly string[]): string | undefined {
  const words = quote.match(/[\p{L}\p{N}\p{M}]+/gu);
  if (!words) return sources.some((source) => source.includes(quote)) ? quote : undefined;
  const pattern = new RegExp(`${EDGE}${words.join("[^\\p{L}\\p{N}\\p{M}]+")}${EDGE}`, "iu");
  return sources.map((source) => pattern.exec(source)?.[0]).find((found) => found !== undefined);
}

export function verify(
  answered: z.infer<typeof answerSchema>,
  sources: readonly string[],
): JudgeRuling {
  const { answer, reason } = answered;
  const claimed = answered.quote.trim();
  if (answer === "no" && NO_QUOTE.test(claimed)) return { answer, reason };
  if (claimed === "") return { problem: "The judge's yes has no quote." };
  // The judge reads JSON, and may copy its escapes.
  const quote = locate(claimed, sources) ?? locate(claimed.replace(/\\[nrt]/g, " "), sources);
  return quote
    ? { answer, reason, quote }
    : { problem: "The judge's quote is not in the material." };
}

export function objectIn(text: string): unknown {
  try {
    return JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  } catch {
    return undefined;
  }
}

export const NO_JUDGE = "No judge has answered. Name a judge model and rescore.";

export function readRuling(
  judgement: Judgement | undefined,
  sources: readonly string[],
): JudgeRuling {
  if (!judgement) return { problem: NO_JUDGE };
  const parsed = storedSchema.safeParse(objectIn(judgement.text));
  return parsed.success
    ? verify(parsed.data, sources)
    : { problem: "The judge's answer could not be read." };
}

/** The answer that more than half of all the samples gave, readable or not. */
export function majority(rulings: readonly JudgeRuling[]): JudgeRuling {
  for (const answer of ["yes", "no"]) {
    const agreed = rulings.filter((ruling) => "answer" in ruling && ruling.answer === answer);
    if (agreed[0] && agreed.length * 2 > rulings.length) return agreed[0];
  }
  return rulings.find((ruling) => "problem" in ruling) ?? { problem: "The judge's samples tied." };
}
