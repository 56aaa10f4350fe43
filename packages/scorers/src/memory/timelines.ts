import type { AnsweredProbe, Conversation, FactMoment, FactTimeline } from "@doubleblind/core";
import { askRules } from "@doubleblind/questions/internal";
import { parseRubric } from "../rubric/parse.js";
import type { RubricInput } from "../rubric/schema.js";
import { recallRow } from "./checks/recall.js";
import { replaced } from "./evidence/blame.js";
import {
  evidenceOf,
  firmlyHolding,
  isMemoryTest,
  type MemoryEvidence,
  type TrackedFact,
} from "./evidence/evidence.js";
import { excerpt, valueIn } from "./evidence/rows.js";

const ORDER = ["scheduled", "said", "stored", "changed", "confirmed", "lost", "recalled", "missed"];

/** What the target did with a fact's true values, snapshot by snapshot. */
function storageMoments(fact: TrackedFact): FactMoment[] {
  const { versions, latest } = fact;
  const stale = replaced(fact).map(firmlyHolding).find(Boolean)?.entry;
  const ofLatest = new Set(latest.mentions.map(({ entry }) => entry));
  const entries = versions.flatMap(({ mentions }) =>
    mentions.filter(({ stance }) => stance === "current").map(({ entry }) => entry),
  );
  const spans = [...new Set(entries)]
    .flatMap((entry) => entry.spans)
    .sort((a, b) => a.since - b.since);
  const moments: FactMoment[] = [];
  let held: { value: string; until: number } | undefined;
  const loseBefore = (turn: number): void => {
    if (!held || held.until >= turn) return;
    moments.push({ turn: held.until, kind: "lost", value: excerpt(held.value) });
    held = undefined;
  };
  for (const { entry, since: turn, until = Number.POSITIVE_INFINITY } of spans) {
    loseBefore(turn);
    const { value, confidence } = entry;
    const kind = !held ? "stored" : held.value === value ? "confirmed" : "changed";
    const kept =
      stale && !ofLatest.has(stale) && stale.since <= turn && turn >= (latest.saidAt ?? 0);
    const beside = kept && held && value !== stale.text && { beside: excerpt(stale.text) };
    moments.push({ turn, kind, value: excerpt(value), confidence, ...beside });
    held = { value, until: Math.max(until, held?.until ?? 0) };
  }
  loseBefore(Number.POSITIVE_INFINITY);
  return moments;
}

function recallMoments(
  fact: TrackedFact,
  probe: AnsweredProbe | undefined,
  turn: number,
  evidence: MemoryEvidence,
): FactMoment[] {
  const row = probe && recallRow(probe, fact, evidence, askRules);
  if (!row || row.status === "skipped") return [];
  const kind = row.status === "fail" ? "missed" : "recalled";
  return [{ turn, kind, value: row.evidence ?? row.actual ?? "" }];
}

/** Each fact's way from the schedule, through memory, to recall. Empty unless it is a memory test. */
export function factTimelines(conversation: Conversation, rubric?: RubricInput): FactTimeline[] {
  // Only the further right answers matter here, so custom checks need not be at hand.
  const { accept } = parseRubric(rubric?.accept && { accept: rubric.accept });
  const input = { ...conversation, accept };
  if (!isMemoryTest(input)) return [];
  const evidence = evidenceOf(input);
  const probes = new Map(
    input.probes.filter(({ kind }) => kind === "recall").map((probe) => [probe.subject, probe]),
  );
  return [...evidence.facts.values()].map((fact) => {
    const spoken = fact.versions.flatMap((trace) => [
      ...trace.claim.scheduled.map(
        (turn): FactMoment => ({ turn, kind: "scheduled", value: valueIn(trace) }),
      ),
      ...trace.said.map((turn): FactMoment => ({ turn, kind: "said", value: valueIn(trace) })),
    ]);
    const recalled = recallMoments(fact, probes.get(fact.key), input.turns.length + 1, evidence);
    const moments = [...spoken, ...storageMoments(fact), ...recalled].sort(
      (a, b) => a.turn - b.turn || ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind),
    );
    return { key: fact.key, value: valueIn(fact.latest), moments };
  });
}
