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
import { ageOf } from "../evidence/over-time.js";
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
  if (fact.excuse) return { subject, status: "skipped", reason: fact.excuse };
  if (latest.saidAt === undefined) return notSaid(subject, latest);
  const wrong = [...distractors, ...replaced(fact)];
  const question = repliesWith(
    probe,
    latest.claim,
    wrong.map(({ claim }) => claim),
    messages,
  );
  const answer = ask(question);
  const { evidence } = answer;
  const row = {
    subject,
    turn: latest.saidAt,
    expected: valueIn(latest),
    actual: excerpt(probe.reply, evidence),
  };
  if (answer.holds) return { ...row, status: "pass", evidence, restsOn: [answer] };

  const other = wrong.find(({ claim }) => claim === question.rival);
  const instead = other && ask(repliesWith(probe, other.claim, [], messages));
  if (other && instead?.holds) {
    const miss = distractors.includes(other) ? distractedMiss : staleMiss;
    return {
      ...row,
      status: "fail",
      evidence: instead.evidence,
      ...miss(valueIn(other)),
      restsOn: [answer, instead],
    };
  }
  // Where memory shows that the chain broke earlier, recall is not what to mend.
  const miss = store && !holding(latest) ? missOf(fact, store) : undefined;
  return {
    ...row,
    status: "fail",
    blame: miss?.blame ?? "not-recalled",
    turn: miss?.turn ?? row.turn,
    reason: question.declined
      ? "Asked in a fresh chat, it did not know."
      : "The answer does not give the value.",
    restsOn: [answer],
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
      if (!fact) return [];
      const said = fact.latest.said.at(-1);
      const age = said === undefined ? undefined : ageOf(conversation.scenario, said);
      return { ...recallRow(probe, fact, evidence, ask), age };
    });
  },
});
