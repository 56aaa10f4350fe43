import type { Ask } from "@doubleblind/questions";
import type { CheckInput } from "../../check.js";
import { recallRow } from "../checks/recall.js";
import { type Miss, missOf } from "./blame.js";
import { misdated } from "./dates.js";
import { evidenceOf, type TrackedFact, type TrackedValue } from "./evidence.js";
import { latestHeld } from "./held.js";
import { excuseFor } from "./over-time.js";
import { placeSaid, valueIn } from "./rows.js";

type Input = CheckInput<"memory">;

/** A fact that a probe depends on, and its value when the probe was asked. */
export interface Use {
  fact: TrackedFact;
  value: TrackedValue;
}

/** The facts behind a probe that follows message `at`, less those that the target need not hold. */
export const usesAt = (keys: readonly string[], at: number, input: Input): Use[] =>
  keys.flatMap((key) => {
    const fact = evidenceOf(input).facts.get(key);
    const due = fact?.versions.filter(({ claim }) => (claim.scheduled[0] ?? at + 1) <= at);
    const value = due?.at(-1);
    return fact && value && !excuseFor(input, key, at) ? { fact, value } : [];
  });

/** Why the memory lacked a value part of the way through, if it did. */
function missAt({ value }: Use, at: number): Miss | undefined {
  const { saidAt: turn, mentions } = value;
  const spans = mentions
    .filter(({ stance }) => stance === "current")
    .flatMap(({ entry }) => entry.spans)
    .filter(({ since }) => since <= at);
  if (spans.some(({ until = at + 1 }) => until > at)) return undefined;
  const lost = spans.at(-1)?.until;
  return lost === undefined
    ? {
        blame: "not-stored",
        turn,
        reason: `It was said in ${placeSaid(turn)}, and not stored by then.`,
      }
    : { blame: "lost", turn: lost, reason: `It was stored, and gone after turn ${lost}.` };
}

function missOfUse(use: Use, at: number, input: Input, ask: Ask): Miss | undefined {
  const { store } = evidenceOf(input);
  if (!store) return undefined;
  const { fact, value } = use;
  const entries = store.entries.filter(
    ({ since, until = at + 1 }) => value.said.includes(since) && until > at,
  );
  const wrongDay = entries.map((entry) => misdated(entry, input, ask)).find(Boolean);
  if (wrongDay) return wrongDay;
  if (at < input.turns.length) return missAt(use, at);
  return latestHeld(fact, store, ask).answer.holds ? undefined : missOf(fact, store);
}

/** Whether the target gave a fact when it was asked for outright. */
function isRecalled({ fact }: Use, input: Input, ask: Ask): boolean {
  const probe = input.probes.find(({ kind, subject }) => kind === "recall" && subject === fact.key);
  return probe !== undefined && recallRow(probe, fact, evidenceOf(input), ask).status === "pass";
}

/** Where a probe's miss began: with a fact that the target lacked, or in not using what it had. */
export function blameThrough(uses: readonly Use[], at: number, input: Input, ask: Ask): Miss {
  for (const use of uses) {
    const miss = missOfUse(use, at, input, ask);
    if (!miss) continue;
    const reason = `It depends on ${use.fact.key}, "${valueIn(use.value)}". ${miss.reason}`;
    return { blame: miss.blame, turn: miss.turn, reason };
  }
  if (uses.length === 0) return {};
  const keys = uses.map(({ fact }) => fact.key).join(" and ");
  if (input.memory)
    return { blame: "not-recalled", reason: `It had stored ${keys}, and did not use it.` };
  const known = uses.every((use) => isRecalled(use, input, ask));
  return {
    blame: "not-recalled",
    reason: known ? `It knew ${keys} when asked outright.` : undefined,
  };
}
