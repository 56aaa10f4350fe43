import { datesIn, relativeTimes } from "@doubleblind/match/internal";
import type { Ask } from "@doubleblind/questions";
import { labelled, misdates } from "@doubleblind/questions/internal";
import type { CheckInput, Finding } from "../../check.js";
import type { Entry } from "./entries.js";
import { excerpt } from "./rows.js";

/** The row for a memory that has "yesterday" as the wrong date. Only a target with the clock can know it. */
export function misdated(
  entry: Entry,
  { turns, clock }: CheckInput,
  ask: Ask,
): Finding | undefined {
  const { message = "", sentAt } = turns[entry.since - 1] ?? {};
  const question = clock && sentAt ? misdates(labelled(entry), { message, sentAt }) : undefined;
  const answer = question && ask(question);
  if (!question || !answer?.holds) return undefined;
  return {
    status: "fail",
    blame: "stored-wrong",
    turn: entry.since,
    reason: `"${question.words}" in turn ${entry.since} was ${question.meant}, and is stored as "${question.rule.evidence}".`,
    expected: question.meant,
    actual: excerpt(labelled(entry)),
    restsOn: [answer],
  };
}

/** A memory less the dates that it worked out from the clock, which nobody needs to have said. */
export function withoutDates(entry: Entry, { turns }: CheckInput): Entry {
  const { message = "", sentAt } = turns[entry.since - 1] ?? {};
  if (!sentAt || relativeTimes(message).length === 0) return entry;
  const text = datesIn(entry.text).reduce(
    (rest, one) => rest.replace(one.evidence, ""),
    entry.text,
  );
  return { ...entry, text };
}
