import { isSameValue, matchStored } from "@doubleblind/questions/internal";

import { defineCheck, type Finding } from "../../check.js";
import { missOf } from "../evidence/blame.js";
import {
  evidenceOf,
  firmlyHolding,
  holding,
  type MemoryEvidence,
  type TrackedFact,
  type TrackedValue,
} from "../evidence/evidence.js";
import { excerpt, notOffered, notSaid, valueIn } from "../evidence/rows.js";
import { isKept, type Store } from "../evidence/store.js";

interface Change {
  from: TrackedValue;
  to: TrackedValue;
}

/** The changes that the target heard both sides of. */
function heardChanges({ versions }: TrackedFact): Change[] {
  const said = versions.filter(({ saidAt }) => saidAt);
  return said.flatMap((to, index) => {
    const from = said[index - 1];
    return from && !isSameValue(from.claim, to.claim) ? { from, to } : [];
  });
}

/** Each record of a change that the target has ever had: in its list, or as a value marked past. */
function recordsOf(
  { from, to }: Change,
  fact: TrackedFact,
  store: Store,
  { scenario }: MemoryEvidence,
): { since: number; until?: number }[] {
  const holds = (trace: TrackedValue, key?: string, text?: string): boolean => {
    const match =
      text === undefined ? undefined : matchStored(store.file(key, text), trace.claim, scenario);
    return match?.stance === "current" || (match?.stance === "past" && trace === from);
  };
  const listed = [...store.changesTo(to.claim)].filter(
    ({ entry }) => holds(to, entry.key, entry.to) && holds(from, entry.key, entry.from),
  );
  const taken =
    to === fact.latest
      ? holding(to)
      : to.mentions.find(({ stance }) => stance === "current" || stance === "past");
  if (!taken) return listed;
  // When a change is undone, the old value is rightly no longer marked as past.
  const undone = isSameValue(from.claim, fact.latest.claim);
  const retired = from.mentions
    .filter(({ stance }) => stance === "past")
    .map(({ entry: { since, until } }) => ({ since, until: undone ? undefined : until }));
  return [...listed, ...retired];
}

function correctionRow({ from, to }: Change, fact: TrackedFact, store: Store): Finding {
  const slip = isSameValue(from.claim, fact.latest.claim) ? undefined : firmlyHolding(from);
  if (slip) {
    const reason = `The slip "${valueIn(from)}" is still held as current.`;
    return {
      status: "fail",
      blame: "not-updated",
      turn: to.saidAt,
      actual: excerpt(slip.entry.text),
      reason,
    };
  }
  if (to === fact.latest && !holding(to)) return { status: "fail", ...missOf(fact, store) };
  return { status: "pass", turn: to.saidAt, reason: "The slip was corrected." };
}

function changeRow(
  change: Change,
  fact: TrackedFact,
  store: Store,
  evidence: MemoryEvidence,
): Finding {
  const { from, to } = change;
  if (to.claim.version.event?.correction) return correctionRow(change, fact, store);
  const records = recordsOf(change, fact, store, evidence);
  const kept = records.find(isKept);
  const turn = to.saidAt ?? 0;
  if (kept) return { status: "pass", turn: Math.max(kept.since, turn), actual: arrow(change) };
  if (!store.offers.history) return notOffered(fact.key, "a history of changes");

  const [lost] = records;
  if (lost)
    return {
      status: "fail",
      blame: "lost",
      turn: lost.until,
      reason: "The change was recorded, and the record is gone.",
    };
  const wasHeld = ({ mentions }: TrackedValue): boolean =>
    mentions.some(({ stance }) => stance === "current");
  if (to === fact.latest && !holding(to)) return { status: "fail", ...missOf(fact, store) };
  if (!wasHeld(from)) {
    return {
      status: "fail",
      blame: "not-stored",
      turn: from.saidAt,
      reason: `The old value, "${valueIn(from)}", was never stored.`,
    };
  }
  if (!wasHeld(to) || (firmlyHolding(from) && !isSameValue(from.claim, fact.latest.claim))) {
    return {
      status: "fail",
      blame: "not-updated",
      turn,
      reason: `"${valueIn(from)}" was not replaced by "${valueIn(to)}".`,
    };
  }
  return {
    status: "fail",
    blame: "not-stored",
    turn,
    reason: `"${valueIn(from)}" was overwritten, with no record of the change.`,
  };
}

const arrow = ({ from, to }: Change): string => `${valueIn(from)} → ${valueIn(to)}`;

function rowOf(fact: TrackedFact, evidence: MemoryEvidence): Finding {
  const { key: subject, versions, latest } = fact;
  const { store } = evidence;
  if (!store) return notOffered(subject, "its memory");
  const changes = heardChanges(fact);
  if (changes.length === 0)
    return notSaid(subject, versions.find(({ saidAt }) => !saidAt) ?? latest);
  const rows = changes.map((change) => ({
    subject,
    expected: arrow(change),
    ...changeRow(change, fact, store, evidence),
  }));
  return rows.reduce((worst, row) =>
    RANK.indexOf(row.status) > RANK.indexOf(worst.status) ? row : worst,
  );
}

const RANK = ["skipped", "pass", "fail"];

export const changeDetection = defineCheck({
  id: "change-detection",
  description: "Each change from an old value to a new one is recorded, and each slip is mended.",
  kind: "memory",
  needs: "memory.changes",
  weight: 1,
  gate: 0.5,
  run(conversation) {
    const evidence = evidenceOf(conversation);
    return [...evidence.facts.values()]
      .filter(({ versions, latest }) =>
        versions.some(({ claim }) => !isSameValue(claim, latest.claim)),
      )
      .map((fact) => rowOf(fact, evidence));
  },
});
