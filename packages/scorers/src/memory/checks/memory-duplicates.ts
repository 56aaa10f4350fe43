import { gistOf, labelled, repeats } from "@doubleblind/questions/internal";
import { defineCheck, type Finding } from "../../check.js";
import { groupBy } from "../../group-by.js";
import { type Entry, isCurrent, isKept } from "../evidence/entries.js";
import { evidenceOf } from "../evidence/evidence.js";
import { excerpt, notOffered } from "../evidence/rows.js";

const copiesOf = (entries: readonly Entry[]): Entry["spans"] =>
  entries.flatMap(({ spans }) => spans.filter(isKept));

export const memoryDuplicates = defineCheck({
  id: "memory-duplicates",
  description: "Nothing is stored twice.",
  kind: "memory",
  needs: "memory",
  weight: 0,
  run(conversation, _, ask) {
    const { store } = evidenceOf(conversation);
    if (!store) return notOffered(undefined, "its memory");
    const entries = store.entries.filter(isCurrent);
    const total = copiesOf(entries).length;
    if (total === 0) return { status: "skipped", reason: "Nothing is stored." };
    const { name: user } = conversation.scenario.persona;
    const groups = [...groupBy(entries, (entry) => gistOf(entry, user)).values()].flatMap(
      ([first, ...others]) => {
        if (!first) return [];
        const asked = others.map((entry) => ({ entry, answer: ask(repeats(entry, first, user)) }));
        const same = asked.filter(({ answer }) => answer.holds).map(({ entry }) => entry);
        return {
          first,
          copies: copiesOf([first, ...same]),
          answers: asked.map(({ answer }) => answer),
        };
      },
    );
    const repeated = groups.filter(({ copies }) => copies.length > 1);
    if (repeated.length === 0) {
      const restsOn = groups.flatMap(({ answers }) => answers);
      return { status: "pass", reason: `No duplicates among ${total} stored.`, restsOn };
    }
    const extra = repeated.reduce((sum, { copies }) => sum + copies.length - 1, 0);
    return repeated.map(
      ({ first, copies, answers }): Finding => ({
        subject: excerpt(labelled(first)),
        status: "fail",
        turn: copies.map(({ since }) => since).sort((a, b) => a - b)[1],
        reason: `Stored ${copies.length} times. In all, ${extra} of ${total} memories are duplicates.`,
        actual: excerpt(first.text),
        restsOn: answers.filter(({ holds }) => holds),
      }),
    );
  },
});
