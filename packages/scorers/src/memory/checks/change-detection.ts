import type { Ask } from "@doubleblind/questions";
import { isSameValue, matchStored, recordsChange } from "@doubleblind/questions/internal";

import { defineCheck, type Finding } from "../../check.js";
import { type Miss, missOf } from "../evidence/blame.js";
import { isKept } from "../evidence/entries.js";
import {
  evidenceOf,
  firmlyHolding,
  isSaid,
  type MemoryEvidence,
  type TrackedFact,
  type TrackedValue,
} from "../evidence/evidence.js";
import { latestHeld, wrongHeld } from "../evidence/held.js";
import { excerpt, notOffered, notSaid, valueIn } from "../evidence/rows.js";
import type { Store } from "../evidence/store.js";

const HISTORY = "a history of changes";

interface Change {
  from: TrackedValue;
  to: TrackedValue;
}

/** The changes that the target heard both sides of. */
function heardChanges({ versions }: TrackedFact): Change[] {
  const said = versions.filter(isSaid);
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
  taken: boolean,
): { since: number; until?: number }[] {
  const holds = (trace: TrackedValue, key?: string, text?: string): boolean => {
    const match =
      text === undefined ? undefined : matchStored(store.file(key, text), trace.claim, scenario);
    return match?.stance === "current" || (match?.stance === "past" && trace === from);
  };
  const listed = [...store.changesTo(to.claim)].filter(
    ({ entry }) => holds(to, entry.key, entry.to) && holds(from, entry.key, entry.from),
  );
  if (!taken) return listed;
  // When a change is undone, the old value is rightly no longer marked as past.
  const undone = isSameValue(from.claim, fact.latest.claim);
  const retired = from.mentions
    .filter(({ stance }) => stance === "past")
    .map(({ entry: { since, until } }) => ({ since, until: undone ? undefined : until }));
  return [...listed, ...retired];
}

function correctionRow({ from, to }: Change, fact: TrackedFact, store: Store, ask: Ask): Finding {
  const [slip] = isSameValue(from.claim, fact.latest.claim) ? [] : wrongHeld([from], store, ask);
  if (slip?.entry) {
    const reason = `The slip "${valueIn(from)}" is still held as current.`;
    const actual = excerpt(slip.entry.text);
    return {
      status: "fail",
      blame: "not-updated",
      turn: to.saidAt,
      actual,
      reason,
      restsOn: [slip.answer],
    };
  }
  const held = to === fact.latest ? latestHeld(fact, store, ask).answer : undefined;
  if (held?.holds === false) return { status: "fail", ...missOf(fact, store), restsOn: [held] };
  const restsOn = [slip?.answer, held].filter((answer) => answer !== undefined);
  return { status: "pass", turn: to.saidAt, reason: "The slip was corrected.", restsOn };
}

function changeRow(
  change: Change,
  fact: TrackedFact,
  store: Store,
  evidence: MemoryEvidence,
  ask: Ask,
): Finding {
  const { from, to } = change;
  if (to.claim.version.event?.correction) return correctionRow(change, fact, store, ask);
  const held = to === fact.latest ? latestHeld(fact, store, ask) : undefined;
  const taken =
    held?.answer.holds ??
    to.mentions.some(({ stance }) => stance === "current" || stance === "past");
  const records = recordsOf(change, fact, store, evidence, taken);
  const kept = records.find(isKept);
  if (!kept && !taken && held) {
    const miss = records.length > 0 ? whyUnrecorded(change, fact, records) : missOf(fact, store);
    return store.offers.history
      ? { status: "fail", ...miss, restsOn: [held.answer] }
      : notOffered(fact.key, HISTORY);
  }
  const both = from.mentions.filter(({ entry }) => isKept(entry) && entry === held?.entry);
  if (!kept && both.length === 0 && !store.offers.history) return notOffered(fact.key, HISTORY);
  const relevant = [...from.mentions, ...to.mentions].map(({ entry }) => entry).filter(isKept);
  const listing = (): string => store.listing(relevant);
  const answer = ask(
    recordsChange(from.claim, to.claim, { marked: kept !== undefined, both, listing }),
  );
  if (answer.holds) {
    const turn = Math.max(kept?.since ?? held?.entry?.since ?? 0, to.saidAt ?? 0);
    return {
      status: "pass",
      turn,
      actual: arrow(change),
      restsOn: held && taken ? [answer, held.answer] : [answer],
    };
  }
  if (!store.offers.history) return notOffered(fact.key, HISTORY);
  return { status: "fail", ...whyUnrecorded(change, fact, records), restsOn: [answer] };
}

function whyUnrecorded(
  { from, to }: Change,
  fact: TrackedFact,
  records: readonly { until?: number }[],
): Miss {
  const turn = to.saidAt;
  const [lost] = records;
  if (lost)
    return {
      blame: "lost",
      turn: lost.until,
      reason: "The change was recorded, and the record is gone.",
    };
  const wasHeld = ({ mentions }: TrackedValue): boolean =>
    mentions.some(({ stance }) => stance === "current");
  if (!wasHeld(from)) {
    return {
      blame: "not-stored",
      turn: from.saidAt,
      reason: `The old value, "${valueIn(from)}", was never stored.`,
    };
  }
  if (
    (to !== fact.latest && !wasHeld(to)) ||
    (firmlyHolding(from) && !isSameValue(from.claim, fact.latest.claim))
  ) {
    return {
      blame: "not-updated",
      turn,
      reason: `"${valueIn(from)}" was not replaced by "${valueIn(to)}".`,
    };
  }
  return {
    blame: "not-stored",
    turn,
    reason: `"${valueIn(from)}" was overwritten, with no record of the change.`,
  };
}

const arrow = ({ from, to }: Change): string => `${valueIn(from)} → ${valueIn(to)}`;

function rowOf(fact: TrackedFact, evidence: MemoryEvidence, ask: Ask): Finding {
  const { key: subject, versions, latest } = fact;
  const { store } = evidence;
  if (!store) return notOffered(subject, "its memory");
  const changes = heardChanges(fact);
  if (changes.length === 0)
    return notSaid(subject, versions.find(({ saidAt }) => !saidAt) ?? latest);
  const rows = changes.map((change) => ({
    subject,
    expected: arrow(change),
    ...changeRow(change, fact, store, evidence, ask),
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
  needs: "memory",
  weight: 1,
  gate: 0.5,
  run(conversation, _, ask) {
    const evidence = evidenceOf(conversation);
    return [...evidence.facts.values()]
      .filter(({ excuse }) => !excuse)
      .filter(({ versions, latest }) =>
        versions.some(({ claim }) => !isSameValue(claim, latest.claim)),
      )
      .map((fact) => rowOf(fact, evidence, ask));
  },
});
