import type { Held, StoredFact } from "@doubleblind/core";
import type { Ask } from "@doubleblind/questions";
import { z } from "zod";
import type { Finding } from "../../check.js";
import { share } from "../../rubric/settings.js";
import { defineStagedCheck } from "../../staged-check.js";
import { missOf } from "../evidence/blame.js";
import type { Entry } from "../evidence/entries.js";
import { evidenceOf, isSaid, type TrackedFact, type TrackedValue } from "../evidence/evidence.js";
import { latestHeld } from "../evidence/held.js";
import { excerpt, notOffered, notSaid, valueIn } from "../evidence/rows.js";
import type { Store } from "../evidence/store.js";

/** A value's first stored state, and its last while it was still true. */
function statesOf(
  { claim, mentions }: TrackedValue,
  also?: Entry,
): [Held<StoredFact>, Held<StoredFact>] | undefined {
  const end = Math.min(claim.until - 1, Number.MAX_SAFE_INTEGER);
  const confidence = ({ entry }: Held<StoredFact>): number => entry.confidence ?? -1;
  const entries = mentions.filter(({ stance }) => stance === "current").map(({ entry }) => entry);
  const spans = [...new Set(also ? [...entries, also] : entries)]
    .flatMap((entry) => entry.spans)
    .filter(
      ({ since, until = Number.POSITIVE_INFINITY }) => since <= end && until > claim.version.from,
    )
    .sort((a, b) => confidence(b) - confidence(a));
  const last = spans.find(({ until = Number.POSITIVE_INFINITY }) => until > end);
  return last && [spans.reduce((a, b) => (b.since < a.since ? b : a)), last];
}

function rowOf(fact: TrackedFact, repeated: TrackedValue, store: Store, ask: Ask): Finding {
  const { key: subject, latest } = fact;
  const turn = repeated.said.findLast((said) => repeated.claim.rementions.includes(said));
  if (turn === undefined) {
    const reason = `The simulator did not mention "${valueIn(repeated)}" again.`;
    return { ...notSaid(subject, repeated), turn: repeated.claim.rementions[0], reason };
  }
  // A value that was later replaced is judged as it stood before the change.
  const earlier = repeated === latest ? undefined : statesOf(repeated);
  const held = earlier || !isSaid(latest) ? undefined : latestHeld(fact, store, ask);
  const states = earlier ?? (held?.answer.holds ? statesOf(latest, held.entry) : undefined);
  const base = { subject, expected: valueIn(repeated), restsOn: held && [held.answer] };
  if (!states) {
    const miss = held && !held.answer.holds ? missOf(fact, store) : undefined;
    return {
      ...base,
      status: "fail",
      blame: "not-stored",
      turn,
      reason: "It was not stored.",
      ...miss,
    };
  }
  const [{ entry: first }, { entry: last }] = states;
  const { confidence } = last;
  const row = { turn, actual: excerpt(last.value), confidence, ...base };
  if (confidence !== undefined && confidence > (first.confidence ?? confidence)) {
    const reason = `Confidence rose from ${first.confidence} to ${confidence}.`;
    return { status: "pass", reason, ...row };
  }
  const reason = `Confidence is ${confidence}, and has not risen since the first mention.`;
  return { ...row, status: "warn", reason };
}

export const confidenceProgression = defineStagedCheck({
  id: "confidence-progression",
  description: "Confidence in a fact that was mentioned again is high, and has risen.",
  kind: "memory",
  needs: "memory.confidence",
  weight: 1,
  options: {
    above: share.default(0.8).describe("Confidence must be above this."),
    requireRise: z
      .boolean()
      .default(false)
      .describe("Fail, and not just warn, if it has not risen."),
  },
  measure(conversation, ask) {
    const { facts, store } = evidenceOf(conversation);
    return [...facts.values()].flatMap((fact) => {
      const repeated = fact.versions.findLast(({ claim }) => claim.rementions.length > 0);
      if (!repeated || fact.excuse) return [];
      if (!store?.offers.confidence) return notOffered(fact.key, "confidence");
      return rowOf(fact, repeated, store, ask);
    });
  },
  hold(row, { above, requireRise }) {
    const { status, confidence } = row;
    if (status !== "pass" && status !== "warn") return row;
    const failed: Finding = { ...row, status: "fail", blame: "not-updated" };
    if (confidence === undefined || confidence <= above) {
      const reason = `Confidence is ${confidence ?? "not given"}, and must be above ${above}.`;
      return { ...failed, reason };
    }
    return status === "warn" && requireRise ? failed : row;
  },
});
