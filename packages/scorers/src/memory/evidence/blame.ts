import { isSameValue, labelled } from "@doubleblind/questions/internal";

import type { Finding } from "../../check.js";
import { type Entry, isKept } from "./entries.js";
import { holding, isSaid, type Mention, type TrackedFact, type TrackedValue } from "./evidence.js";
import { excerpt, placeSaid } from "./rows.js";
import type { Store } from "./store.js";

/** Where the chain broke, and when. */
export type Miss = Pick<Finding, "blame" | "turn" | "reason" | "actual" | "confidence">;

export const had = ({ text, confidence }: Entry): Miss => ({ actual: excerpt(text), confidence });

/** The earlier values of a fact that were said, and are not also its latest. */
export const replaced = ({ versions, latest }: TrackedFact): TrackedValue[] =>
  versions.filter((one) => isSaid(one) && one !== latest && !isSameValue(one.claim, latest.claim));

const MISTAKES: Partial<Record<Mention["stance"], string>> = {
  past: "is marked as past",
  guessed: "is one guess among others",
  asked: "is only asked about",
  unreal: "is only wished for or spoken of",
  current: "is there, but not as this fact",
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
    const reason = `It holds another value, "${excerpt(labelled(other))}".`;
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
    const reason = `The value ${MISTAKES[stance]}: "${excerpt(labelled(entry))}".`;
    return { blame: "stored-wrong", turn: Math.max(entry.since, saidAt), reason, ...had(entry) };
  }
  const reason = kept.some(({ stance }) => stance === "copied")
    ? "The message was stored as it came, and no fact was taken from it."
    : `It was said in ${placeSaid(saidAt)}, and never stored.`;
  return { blame: "not-stored", turn: saidAt, reason };
}
