import type { Ask } from "@doubleblind/questions";
import { holdsValue } from "@doubleblind/questions/internal";
import { defineCheck, type Finding } from "../../check.js";
import { heldDistractor, missOf, replaced } from "../evidence/blame.js";
import { evidenceOf, firmlyHolding, holding, type TrackedFact } from "../evidence/evidence.js";
import { excerpt, notOffered, notSaid, valueIn } from "../evidence/rows.js";
import type { Store } from "../evidence/store.js";

function rowOf(fact: TrackedFact, store: Store, ask: Ask): Finding {
  const { key: subject, latest } = fact;
  if (!latest.saidAt) return notSaid(subject, latest);
  const expected = valueIn(latest);
  const held = holding(latest);
  const distractor = heldDistractor(fact);
  if (distractor || !held) {
    return { subject, status: "fail", expected, ...(distractor ?? missOf(fact, store)) };
  }
  const { entry } = held;
  const question = holdsValue(entry, latest.claim, held);
  const answer = ask(question);
  const row: Finding = {
    restsOn: [answer],
    subject,
    status: "pass",
    turn: Math.max(entry.since, latest.saidAt),
    expected,
    actual: excerpt(entry.text),
    confidence: entry.confidence,
  };
  if (!answer.sure) return { ...row, status: "warn", reason: "The match is not exact." };
  if (!answer.holds) return { ...row, status: "fail", blame: "stored-wrong" };
  if (question.unlabelled) {
    return { ...row, status: "warn", reason: "The value is held, but not what it is." };
  }
  const stale = replaced(fact).find(firmlyHolding);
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
