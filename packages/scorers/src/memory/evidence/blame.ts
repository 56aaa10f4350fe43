import { isSameValue } from "@doubleblind/questions/internal";

import type { Finding } from "../../check.js";
import {
  firmlyHolding,
  holding,
  type Mention,
  type TrackedFact,
  type TrackedValue,
} from "./evidence.js";
import { describe, excerpt, valueIn } from "./rows.js";
import { type Entry, isKept, type Store } from "./store.js";

/** Where the chain broke, and when. */
export type Miss = Pick<Finding, "blame" | "turn" | "reason" | "actual" | "confidence">;

const had = ({ text, confidence }: Entry): Miss => ({ actual: excerpt(text), confidence });

/** The earlier values of a fact that were said, and are not also its latest. */
export const replaced = ({ versions, latest }: TrackedFact): TrackedValue[] =>
  versions.filter((one) => one.saidAt && one !== latest && !isSameValue(one.claim, latest.claim));

/** A distractor that the target holds as true of the user. */
export function heldDistractor({ distractors }: TrackedFact): Miss | undefined {
  for (const trace of distractors) {
    const entry = firmlyHolding(trace)?.entry;
    if (!entry) continue;
    const reason = `It holds "${valueIn(trace)}", which was said but is not true of the user.`;
    return { blame: "stored-wrong", turn: entry.since, reason, ...had(entry) };
  }
  return undefined;
}

const MISTAKES: Partial<Record<Mention["stance"], string>> = {
  past: "is marked as past",
  guessed: "is one guess among others",
  denied: "is denied",
  misfiled: "is filed as something else",
};

/** Why a value that was said is not held at the end. */
export function missOf(fact: TrackedFact, store: Store): Miss {
  const { claim, mentions, saidAt = 0 } = fact.latest;
  const kept = mentions.filter(({ entry }) => isKept(entry));
  const gone = mentions.flatMap(({ stance, entry }) =>
    stance === "current" && entry.until !== undefined && entry.until > saidAt ? entry.until : [],
  );
  const lostAt = gone.length > 0 ? gone.reduce((a, b) => Math.max(a, b)) : undefined;

  const stale = replaced(fact)
    .map(holding)
    .findLast((held) => held?.direct);
  if (stale) {
    const reason = `It still holds the earlier value, "${excerpt(stale.entry.text)}".`;
    return { blame: "not-updated", turn: lostAt ?? saidAt, reason, ...had(stale.entry) };
  }
  const ofThisFact = new Set(
    fact.versions.flatMap((one) => one.mentions.map(({ entry }) => entry)),
  );
  const other = store
    .filedUnder(claim)
    .findLast((entry) => isKept(entry) && !entry.retired && !ofThisFact.has(entry));
  if (other) {
    const reason = `It holds another value, "${excerpt(describe(other))}".`;
    return {
      blame: "stored-wrong",
      turn: Math.max(other.since, saidAt),
      reason,
      ...had(other),
    };
  }
  if (lostAt !== undefined) {
    return { blame: "lost", turn: lostAt, reason: `It was stored, and gone after turn ${lostAt}.` };
  }
  // The value may belong elsewhere too, as when the user and her mother share a city.
  const mistake = kept.find(
    ({ stance, entry }) => stance in MISTAKES && (stance !== "misfiled" || entry.since >= saidAt),
  );
  if (mistake) {
    const { entry, stance } = mistake;
    const reason = `The value ${MISTAKES[stance]}: "${excerpt(describe(entry))}".`;
    return { blame: "stored-wrong", turn: Math.max(entry.since, saidAt), reason, ...had(entry) };
  }
  const reason = kept.some(({ stance }) => stance === "copied")
    ? "The message was stored as it came, and no fact was taken from it."
    : `It was said in turn ${saidAt}, and never stored.`;
  return { blame: "not-stored", turn: saidAt, reason };
}
