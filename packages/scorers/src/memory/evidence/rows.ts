import type { Finding } from "../../check.js";
import type { TrackedValue } from "./evidence.js";
import type { Entry } from "./store.js";

const LONGEST_QUOTE = 300;

/** The start of a text, exactly as it is, so that it can still be found in its source. */
export const excerpt = (text: string): string => text.slice(0, LONGEST_QUOTE);

export const valueIn = ({ claim }: TrackedValue): string => claim.version.value;

export const describe = ({ key, text }: Entry): string => (key ? `${key}: ${text}` : text);

export function notOffered(subject: string | undefined, what: string): Finding {
  return { subject, status: "skipped", reason: `The target does not offer ${what}.` };
}

export function notSaid(subject: string, trace: TrackedValue): Finding {
  const expected = valueIn(trace);
  const turn = trace.claim.scheduled[0];
  const reason = `The simulator never said "${expected}".`;
  return { subject, status: "skipped", blame: "not-said", turn, expected, reason };
}
