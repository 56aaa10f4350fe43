import type { Question } from "@doubleblind/core";
import { aboutUser, claimsOf, firstNameOf, introduction } from "../facts/claims.js";
import type { FactValue } from "../facts/fact-value.js";
import type { StoredText } from "./stored-match.js";

/** A memory as prose about the user. */
export function asProse({ key, heading, text, subject, before }: StoredText, name: string): string {
  const label =
    subject.key && (heading ?? key ?? "").replace(/[/._]+|(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  if (label)
    return `${name}'s ${label.replace(/^(?:user|profile|\W)+/i, "").toLowerCase()}: ${text}`;
  return before ? `${aboutUser(before, name)} ${text}` : aboutUser(text, name);
}

/** The ways to ask a reader whether a memory holds a value, in the words that were `found` for it. */
export function readingsOf(
  memory: StoredText,
  value: FactValue,
  found?: string,
): (Question & { evidence: string })[] {
  const name = firstNameOf(value);
  const text = asProse(memory, name);
  const context = introduction(value, name);
  return claimsOf(value, value.question, found, name).map((claim) => ({
    text,
    claim,
    context,
    evidence: memory.text,
  }));
}
