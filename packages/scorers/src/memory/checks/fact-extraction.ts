import type { Ask } from "@doubleblind/questions";
import { defineCheck, type Finding } from "../../check.js";
import { had, missOf, replaced } from "../evidence/blame.js";
import { evidenceOf, firmlyHolding, holding, type TrackedFact } from "../evidence/evidence.js";
import { latestHeld, wrongHeld } from "../evidence/held.js";
import { notOffered, notSaid, valueIn } from "../evidence/rows.js";
import type { Store } from "../evidence/store.js";

function rowOf(fact: TrackedFact, store: Store, ask: Ask): Finding {
  const { key: subject, latest } = fact;
  if (fact.excuse) return { subject, status: "skipped", reason: fact.excuse };
  if (latest.saidAt === undefined) return notSaid(subject, latest);
  const base = { subject, expected: valueIn(latest) };
  const distractors = wrongHeld(fact.distractors, store, ask);
  const wrong = distractors.find(({ entry }) => entry);
  if (wrong?.entry) {
    const { entry, value, answer } = wrong;
    const reason = `It holds "${valueIn(value)}", which was said but is not true of the user.`;
    return {
      ...base,
      status: "fail",
      blame: "stored-wrong",
      turn: entry.since,
      reason,
      ...had(entry),
      restsOn: [answer],
    };
  }
  const { answer, entry } = latestHeld(fact, store, ask);
  if (!answer.holds) return { ...base, status: "fail", ...missOf(fact, store), restsOn: [answer] };
  const row: Finding = {
    ...base,
    status: "pass",
    turn: Math.max(entry?.since ?? 0, latest.saidAt),
    ...(entry && had(entry)),
    restsOn: [answer, ...distractors.map((one) => one.answer)],
  };
  const mention = holding(latest);
  if (mention?.bare && mention.found.certain && !mention.certain && entry?.subject.key === "") {
    return { ...row, status: "warn", reason: "The value is held, but not what it is." };
  }
  const stale = replaced(fact).find(
    (old) => firmlyHolding(old) && firmlyHolding(old)?.entry !== entry,
  );
  if (!stale) return row;
  return { ...row, status: "warn", reason: `"${valueIn(stale)}" is still held as current too.` };
}

export const factExtraction = defineCheck({
  id: "fact-extraction",
  description: "Each fact's latest value is held as current.",
  kind: "memory",
  needs: "memory",
  weight: 1,
  run(conversation, _, ask) {
    const { facts, store } = evidenceOf(conversation);
    return [...facts.values()].map((fact) =>
      store ? rowOf(fact, store, ask) : notOffered(fact.key, "its memory"),
    );
  },
});
