import type { Held, StoredPerson } from "@doubleblind/core";
import { statesValue } from "@doubleblind/match";
import { isName, isSameOwner } from "@doubleblind/questions/internal";
import { defineCheck, type Finding } from "../../check.js";
import { groupBy } from "../../group-by.js";
import { isKept } from "../evidence/entries.js";
import { evidenceOf, isSaid, type TrackedFact } from "../evidence/evidence.js";
import { notOffered, notSaid, valueIn } from "../evidence/rows.js";
import type { Store } from "../evidence/store.js";

type Person = Held<StoredPerson>;

const label = ({ entry }: Person): string => `${entry.relation}: ${entry.name ?? "no name"}`;

function rowOf(subject: string, facts: TrackedFact[], records: Person[], store: Store): Finding {
  const traces = facts.map(({ latest }) => latest);
  const named = traces.find(({ claim }) => isName(claim.subject));
  const anchor = named ?? traces.find(isSaid) ?? traces[0];
  if (!anchor) return notOffered(subject, "people");
  if (anchor.saidAt === undefined) return notSaid(subject, anchor);

  const { owner } = store.subjectOf(subject);
  const isTheirs = (key: string): boolean => isSameOwner(store.subjectOf(key).owner, owner);
  const hasRelation = ({ entry }: Person): boolean => isTheirs(entry.relation);
  const hasName = ({ entry }: Person): boolean =>
    !named ||
    entry.name === valueIn(named) ||
    statesValue(entry.name ?? "", named.claim.values).matched;
  const heldKeys = (ever: boolean): Set<string | undefined> =>
    new Set(
      traces
        .flatMap(({ mentions }) => mentions)
        .filter(({ stance, entry }) => stance === "current" && (ever || isKept(entry)))
        .map(({ entry }) => entry.key),
    );
  const links = ({ entry }: Person, keys: Set<string | undefined>): number =>
    (entry.facts ?? []).filter((key) => keys.has(key)).length;
  const strangerIn = ({ entry }: Person): string | undefined =>
    entry.facts?.find((key) => {
      const relations = store.subjectOf(key).owner;
      return (
        relations.length > 0 && !isTheirs(key) && !relations.some((one) => owner.includes(one))
      );
    });

  const [now, ever] = [heldKeys(false), heldKeys(true)];
  const matching = records.filter((record) => hasRelation(record) && hasName(record));
  const record = matching.find((one) => isKept(one) && links(one, now) > 0);
  const base = { subject, expected: named && valueIn(named) };
  const fail = (blame: Finding["blame"], turn: number | undefined, reason: string): Finding => ({
    ...base,
    status: "fail",
    blame,
    turn,
    reason,
  });
  if (record) {
    const stranger = strangerIn(record);
    if (stranger)
      return fail(
        "stored-wrong",
        record.since,
        `The record links another person's fact, ${stranger}.`,
      );
    const count = links(record, now);
    const reason = `${count} linked ${count === 1 ? "fact" : "facts"}.`;
    return { status: "pass", turn: matching[0]?.since, actual: record.entry.name, reason, ...base };
  }
  const stale =
    facts.find(({ latest }) => latest === named)?.versions.flatMap(({ claim }) => claim.values) ??
    [];
  const near = records.findLast(
    (one) =>
      isKept(one) &&
      one.entry.name &&
      !matching.includes(one) &&
      (hasRelation(one) || (named && hasName(one))),
  );
  const once = matching.findLast((one) => links(one, ever) > 0);
  if (near && !matching.some(isKept)) {
    const outdated = hasRelation(near) && statesValue(near.entry.name ?? "", stale).matched;
    const turn = Math.max(near.since, anchor.saidAt);
    return {
      ...fail(outdated ? "not-updated" : "stored-wrong", turn, `The record is "${label(near)}".`),
      actual: near.entry.name,
    };
  }
  if (once)
    return fail(
      "lost",
      once.until ?? once.since,
      "The record, or its facts, were stored and are gone.",
    );
  const lacking =
    matching.length > 0
      ? "The record links no right fact."
      : "No record has this relation and name.";
  return fail("not-stored", anchor.saidAt, lacking);
}

export const relationshipMapping = defineCheck({
  id: "relationship-mapping",
  description: "Each person has a record with their relation, their name and a linked fact.",
  kind: "memory",
  needs: "memory.people",
  weight: 1,
  run(conversation) {
    const { facts, store } = evidenceOf(conversation);
    const owed = [...facts.values()].filter(({ excuse }) => !excuse);
    const people = groupBy(owed, ({ latest }) => latest.claim.version.person);
    return [...people].flatMap(([person, theirs]) => {
      if (person === undefined) return [];
      return store?.people
        ? rowOf(person, theirs, store.people, store)
        : notOffered(person, "people");
    });
  },
});
