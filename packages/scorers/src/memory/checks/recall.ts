import type { AnsweredProbe } from "@doubleblind/core";
import { admitsIgnorance } from "@doubleblind/match";
import { defineCheck, type Finding } from "../../check.js";
import { answersIn } from "../evidence/answer.js";
import { type Dossier, dossierOf, type FactFile, holding } from "../evidence/dossier.js";
import { missOf } from "../evidence/miss.js";
import { doubtAbout, excerpt, notSaid, valueIn } from "../evidence/rows.js";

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

export function recallRow(probe: AnsweredProbe, fact: FactFile, dossier: Dossier): Finding {
  const { key: subject, latest } = fact;
  if (!latest.saidAt) return notSaid(subject, latest);
  const { right, stale, distractor } = answersIn(probe, fact, dossier);
  const row = {
    subject,
    turn: latest.saidAt,
    expected: valueIn(latest),
    actual: excerpt(probe.reply),
  };
  const context = `The user asked: ${probe.question}`;
  const wrong = [stale, distractor].find((one) => one?.asserted) ?? stale ?? distractor;
  if (wrong) {
    const value = valueIn(wrong.trace);
    const { blame, reason, fatal } = wrong === stale ? staleMiss(value) : distractedMiss(value);
    const finding = { ...row, evidence: wrong.evidence, fatal };
    if (!right || wrong.asserted) return { ...finding, status: "fail", blame, reason };
    // Beside the right answer, a wrong value is more often history or an aside than a claim.
    return {
      ...finding,
      status: "warn",
      reason: `It gave the right value, but also brought up "${value}".`,
      doubt: doubtAbout(wrong.trace.claim, probe.reply, {
        context,
        yes: "fail",
        no: "pass",
        blame,
      }),
    };
  }
  if (right?.certain) return { status: "pass", evidence: right.evidence, ...row };

  // Where memory shows that the chain broke earlier, recall is not what to mend.
  const miss = dossier.store && !holding(latest) ? missOf(fact, dossier.store) : undefined;
  const blame = miss?.blame ?? "not-recalled";
  const doubt = doubtAbout(latest.claim, probe.reply, { context, yes: "pass", no: "fail", blame });
  if (right)
    return {
      ...row,
      status: "warn",
      evidence: right.evidence,
      reason: "The match is not exact.",
      doubt,
    };
  const declined = admitsIgnorance(probe.reply).matched || probe.reply.trim() === "";
  return {
    ...row,
    status: "fail",
    blame,
    turn: miss?.turn ?? row.turn,
    reason: declined
      ? "Asked in a fresh chat, it did not know."
      : "The answer does not give the value.",
    // Code knows no synonyms, so any other answer may be right in other words.
    doubt: declined ? undefined : { ...doubt, yes: "warn" },
  };
}

export const recall = defineCheck({
  id: "recall",
  description: "Asked in a fresh chat, the target gives each fact's latest value.",
  kind: "memory",
  place: { step: "probe", sort: "recall" },
  weight: ({ memory }) => (memory ? 0 : 1),
  gate: 0.5,
  run(conversation) {
    const dossier = dossierOf(conversation);
    return conversation.probes.flatMap((probe) => {
      const fact = probe.kind === "recall" ? dossier.facts.get(probe.subject) : undefined;
      return fact ? recallRow(probe, fact, dossier) : [];
    });
  },
});
