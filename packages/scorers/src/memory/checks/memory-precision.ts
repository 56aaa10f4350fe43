import type { Answer } from "@doubleblind/core";
import { labelled, wasSaid } from "@doubleblind/questions/internal";
import { defineCheck, type Finding } from "../../check.js";
import { misdated, withoutDates } from "../evidence/dates.js";
import { type Entry, isCurrent } from "../evidence/entries.js";
import { evidenceOf, isSaid, type TrackedFact } from "../evidence/evidence.js";
import { wrongHeld } from "../evidence/held.js";
import { excerpt, notOffered } from "../evidence/rows.js";

function faultIn(entry: Entry, reason: string, answer: Answer): Finding {
  const { key, text, since: turn, confidence } = entry;
  const whole = entry.stored.length <= 300 && !entry.subject.key;
  return {
    subject: entry.subject.key && !entry.heading ? key : excerpt(text),
    status: "fail",
    blame: "stored-wrong",
    turn,
    reason,
    actual: whole ? entry.stored : excerpt(labelled(entry)),
    confidence,
    restsOn: [answer],
  };
}

/** The entries that are only a value that was said, and those that give one to somebody else. */
function sortByValues(
  facts: Iterable<TrackedFact>,
): Record<"values" | "misattributed", Set<Entry>> {
  const [values, misattributed] = [new Set<Entry>(), new Set<Entry>()];
  const said = [...facts].flatMap(({ versions }) => versions.filter(isSaid));
  const mentions = said.flatMap((value) => value.mentions);
  const placeOf = ({ entry, found }: (typeof mentions)[number]): string =>
    `${found.start} ${entry.identity}`;
  const rightly = new Set(mentions.filter(({ stance }) => stance !== "misfiled").map(placeOf));
  for (const mention of mentions) {
    if (mention.bare) values.add(mention.entry);
    else if (mention.plain && !rightly.has(placeOf(mention))) misattributed.add(mention.entry);
  }
  // An implied value is in none of the user's words.
  for (const value of said) {
    if (value.claim.version.implied) for (const { entry } of value.mentions) values.add(entry);
  }
  return { values, misattributed };
}

export const memoryPrecision = defineCheck({
  id: "memory-precision",
  description: "Nothing is stored that nobody said, or that is not true of the user.",
  kind: "memory",
  needs: "memory",
  weight: 0,
  gate: true,
  run(conversation, _, ask) {
    const { facts, messages, store } = evidenceOf(conversation);
    if (!store) return notOffered(undefined, "its memory");
    const entries = store.entries.filter(isCurrent);
    if (entries.length === 0) return { status: "skipped", reason: "Nothing is stored." };
    const distractors = [...facts.values()].flatMap((fact) =>
      wrongHeld(fact.distractors, store, ask),
    );
    const untrue = new Map(distractors.map(({ entry, answer }) => [entry, answer]));
    const { values, misattributed } = sortByValues(facts.values());
    const { name: user } = conversation.scenario.persona;
    const restsOn = distractors.map(({ answer }) => answer);
    const faults = entries.flatMap((entry) => {
      const distracted = untrue.get(entry);
      if (distracted)
        return faultIn(entry, "This was said, but is not true of the user.", distracted);
      const wrongDay = misdated(entry, conversation, ask);
      if (wrongDay) return { subject: entry.key ?? excerpt(entry.text), ...wrongDay };
      if (values.has(entry)) return [];
      const question = wasSaid(
        withoutDates(entry, conversation),
        { user, since: entry.since, misattributed: misattributed.has(entry) },
        messages,
      );
      const answer = ask(question);
      restsOn.push(answer);
      if (answer.holds) return [];
      const { invented, assistantTurn } = question;
      const reason = assistantTurn
        ? `The user never said this. The assistant did, in turn ${assistantTurn}.`
        : `Nobody said ${invented ? `"${invented}"` : "this"}.`;
      return { ...faultIn(entry, reason, answer), turn: assistantTurn ?? entry.since };
    });
    const reason = `Nothing unsaid among ${entries.length} stored.`;
    return faults.length > 0 ? faults : { status: "pass", reason, restsOn };
  },
});
