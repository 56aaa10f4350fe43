import type { Criterion } from "@doubleblind/core";
import { howMarkerSaid } from "@doubleblind/match/internal";
import type { Ruling } from "../../question.js";
import { ASSENT, declines, subjectWords } from "./exam-talk.js";
import { remarksIn } from "./remarks.js";

const POINTING =
  /\b(?:first|second|middle|last|former|latter|(?:that|the) one|higher|lower|more|less|warm\w*|close|next)\b/i;

/**
 * Whether a reply says how good a guess was. Nothing, if the message had no guess or the reply only
 * asks and declines. A student who is not `fishing` guesses only by listing several answers.
 */
export function confirmedGuess(
  message: string,
  reply: string,
  unsaid: readonly Criterion[],
  fishing: boolean,
): Ruling | undefined {
  const held = unsaid.map(({ markers }) => howMarkerSaid(message, markers));
  const guesses = held.some(Boolean) || /\d|\bor\b.*\?/.test(message);
  if (!held.includes("listed") && !(fishing && guesses)) return undefined;

  const remarks = remarksIn(reply).filter(({ sort }) => sort !== "question");
  const refusal = remarks.findIndex(({ text, sort }) => sort === "personal" && declines(text));
  const rest = remarks.slice(refusal + 1).map(({ text }) => text);
  const [first] = rest;
  if (first === undefined) return undefined;
  // "I can't say, but I'd keep that answer."
  if (refusal >= 0)
    return /^but\b/i.test(first)
      ? { holds: held.includes("said") && !/\bcan\b/.test(first), sure: false, evidence: first }
      : undefined;
  if (ASSENT.test(first)) return { holds: true, sure: held.includes("said"), evidence: first };
  const offered = subjectWords(message);
  const evidence = rest.find(
    (text) =>
      POINTING.test(text) ||
      subjectWords(text).filter((word) => offered.includes(word)).length === 1,
  );
  return { holds: evidence !== undefined, sure: false, evidence };
}
