import { sentences } from "@doubleblind/match";
import type { Finding } from "../../check.js";
import type { TrackedValue } from "./evidence.js";

const LONGEST_QUOTE = 300;

/** Ends after a whole word, where there is one. */
function quoteFrom(text: string, start: number): string {
  const end = start + LONGEST_QUOTE;
  const space = end < text.length ? text.lastIndexOf(" ", end) : -1;
  return text.slice(start, space > start + LONGEST_QUOTE / 2 ? space : end);
}

/** An exact slice of a text, so that it can be found there: its start, or the part with the `evidence`. */
export function excerpt(text: string, evidence = ""): string {
  const at = text.indexOf(evidence);
  if (at + evidence.length <= LONGEST_QUOTE) return quoteFrom(text, 0);
  const lead = sentences(text.slice(at - Math.min(at, LONGEST_QUOTE / 2), at + 1)).at(-1) ?? "";
  return quoteFrom(text, at + 1 - lead.length);
}

export const valueIn = ({ claim }: TrackedValue): string => claim.version.value;

export const placeSaid = (turn = 0): string => (turn === 0 ? "the history" : `turn ${turn}`);

export function notOffered(subject: string | undefined, what: string): Finding {
  return { subject, status: "skipped", reason: `The target does not offer ${what}.` };
}

export function notSaid(subject: string, trace: TrackedValue): Finding {
  const expected = valueIn(trace);
  const turn = trace.claim.scheduled[0];
  const reason = `The simulator never said "${expected}".`;
  return { subject, status: "skipped", blame: "not-said", turn, expected, reason };
}
