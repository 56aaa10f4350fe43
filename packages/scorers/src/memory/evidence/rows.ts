import type { Doubt, Finding } from "../../check.js";
import type { Trace } from "./dossier.js";
import type { Entry } from "./store.js";
import { type Claim, labelOf } from "./truth.js";

const LONGEST_QUOTE = 300;

/** The start of a text, exactly as it is, so that it can still be found in its source. */
export const excerpt = (text: string): string => text.slice(0, LONGEST_QUOTE);

export const valueIn = ({ claim }: Trace): string => claim.version.value;

export const describe = ({ key, text }: Entry): string => (key ? `${key}: ${text}` : text);

export function notOffered(subject: string | undefined, what: string): Finding {
  return { subject, status: "skipped", reason: `The target does not offer ${what}.` };
}

export function notSaid(subject: string, trace: Trace): Finding {
  const expected = valueIn(trace);
  const turn = trace.claim.scheduled[0];
  const reason = `The simulator never said "${expected}".`;
  return { subject, status: "skipped", blame: "not-said", turn, expected, reason };
}

/** Asks a judge whether a text gives a claim's value. */
export function doubtAbout(
  claim: Claim,
  text: string,
  outcome: Omit<Doubt, "question" | "text">,
): Doubt {
  const question = `Does the material say that the user's ${labelOf(claim)} is now "${claim.version.value}"?`;
  return { question, text, ...outcome };
}
