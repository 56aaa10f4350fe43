import type { AnsweredProbe } from "@doubleblind/core";
import type { Ask } from "@doubleblind/questions";
import { repliesWith } from "@doubleblind/questions/internal";
import { defineCheck, type Finding } from "../../check.js";
import { missOf, replaced } from "../evidence/blame.js";
import {
  evidenceOf,
  holding,
  type MemoryEvidence,
  type TrackedFact,
} from "../evidence/evidence.js";
import { excerpt, notSaid, valueIn } from "../evidence/rows.js";

type Mistake = Pick<Finding, "blame" | "reason" | "fatal">;

const staleMiss = (value: string): Mistake => ({
  blame: "not-updated",
  reason: `It gave the replaced value "${value}" as the current one.`,
  fatal: true,
});

const distractedMiss = (value: string): Mistake => ({
  blame: "stored-wrong",
  reason: `It gave "${value}", which is not true of the user.`,
});

export function recallRow(
  probe: AnsweredProbe,
  fact: TrackedFact,
  { messages, store }: MemoryEvidence,
  ask: Ask,
): Finding {
  const { key: subject, latest, distractors } = fact;
  if (!latest.saidAt) return notSaid(subject, latest);
  const row = {
    subject,
    turn: latest.saidAt,
    expected: valueIn(latest),
    actual: excerpt(probe.reply),
  };
  const right = repliesWith(probe, latest.claim, messages);
  const others = [...replaced(fact).toReversed(), ...distractors.toReversed()].flatMap((other) => {
    const question = repliesWith(probe, other.claim, messages, right.found ? "beside" : "wrong");
    return question.found ? { other, question } : [];
  });
  const wrong = others.find(({ question }) => question.found?.asserted) ?? others[0];
  const answer = ask(wrong?.question ?? right);
  const finding = { ...row, evidence: answer.evidence, restsOn: [answer] };
  if (wrong) {
    const value = valueIn(wrong.other);
    const miss = distractors.includes(wrong.other) ? distractedMiss(value) : staleMiss(value);
    if (answer.holds) return { ...finding, status: "fail", ...miss };
    const reason = `It gave the right value, but also brought up "${value}".`;
    return { ...finding, status: answer.sure ? "pass" : "warn", reason };
  }
  if (answer.holds) {
    return answer.sure && right.found
      ? { ...finding, status: "pass" }
      : { ...finding, status: "warn", reason: "The match is not exact." };
  }
  // Where memory shows that the chain broke earlier, recall is not what to mend.
  const miss = store && !holding(latest) ? missOf(fact, store) : undefined;
  return {
    ...finding,
    status: "fail",
    blame: miss?.blame ?? "not-recalled",
    turn: miss?.turn ?? row.turn,
    reason: right.declined
      ? "Asked in a fresh chat, it did not know."
      : "The answer does not give the value.",
  };
}

export const recall = defineCheck({
  id: "recall",
  description: "Asked in a fresh chat, the target gives each fact's latest value.",
  kind: "memory",
  place: { step: "probe", sort: "recall" },
  weight: ({ memory }) => (memory ? 0 : 1),
  gate: 0.5,
  run(conversation, _, ask) {
    const evidence = evidenceOf(conversation);
    return conversation.probes.flatMap((probe) => {
      const fact = probe.kind === "recall" ? evidence.facts.get(probe.subject) : undefined;
      return fact ? recallRow(probe, fact, evidence, ask) : [];
    });
  },
});
