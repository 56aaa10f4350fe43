import { mentionsValue } from "@doubleblind/match";
import { defineCheck, type Finding } from "../../check.js";
import { dossierOf, type FactFile, firmlyHolding, holding } from "../evidence/dossier.js";
import { missOf, replaced, swallowed } from "../evidence/miss.js";
import { describe, doubtAbout, excerpt, notOffered, notSaid, valueIn } from "../evidence/rows.js";
import type { Entry, Store } from "../evidence/store.js";

/** With no key, or one that is only an id. */
const isUnlabelled = ({ key = "" }: Entry): boolean =>
  /^(?:fact|mem|memory|item|note|[a-z])?[\W_]*(?:\d+|[\da-f-]{8,})?$/i.test(key);

function rowOf(fact: FactFile, store: Store): Finding {
  const { key: subject, latest } = fact;
  if (!latest.saidAt) return notSaid(subject, latest);
  const expected = valueIn(latest);
  const held = holding(latest);
  const distractor = swallowed(fact);
  if (distractor || !held) {
    return { subject, status: "fail", expected, ...(distractor ?? missOf(fact, store)) };
  }
  const { entry } = held;
  const row: Finding = {
    subject,
    status: "pass",
    turn: Math.max(entry.since, latest.saidAt),
    expected,
    actual: excerpt(entry.text),
    confidence: entry.confidence,
  };
  if (!held.certain) {
    // A judge would see no more than we do.
    if (
      held.bare &&
      isUnlabelled(entry) &&
      mentionsValue(entry.text, latest.claim.values).matched
    ) {
      return { ...row, status: "warn", reason: "The value is held, but not what it is." };
    }
    const doubt = doubtAbout(latest.claim, describe(entry), {
      yes: "pass",
      no: "fail",
      blame: "stored-wrong",
    });
    return { ...row, status: "warn", reason: "The match is not exact.", doubt };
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
  run(conversation) {
    const { facts, store } = dossierOf(conversation);
    return [...facts.values()].map((fact) =>
      store ? rowOf(fact, store) : notOffered(fact.key, "its memory"),
    );
  },
});
