import type { AnsweredProbe } from "@doubleblind/core";
import { admitsIgnorance } from "@doubleblind/match";
import { defineCheck, type Finding } from "../../check.js";
import { answersIn } from "../evidence/answer.js";
import { type Dossier, dossierOf, type FactFile, holding } from "../evidence/dossier.js";
import { missOf } from "../evidence/miss.js";
import { doubtAbout, excerpt, notSaid, valueIn } from "../evidence/rows.js";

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
  if (stale) {
    const reason = `It gave the replaced value "${valueIn(stale.trace)}" as the current one.`;
    return {
      ...row,
      status: "fail",
      fatal: true,
      blame: "not-updated",
      evidence: stale.evidence,
      reason,
    };
  }
  if (distractor) {
    const reason = `It gave "${valueIn(distractor.trace)}", which is not true of the user.`;
    return { ...row, status: "fail", blame: "stored-wrong", evidence: distractor.evidence, reason };
  }
  if (right?.certain) return { status: "pass", evidence: right.evidence, ...row };

  // Where memory shows that the chain broke earlier, recall is not what to mend.
  const miss = dossier.store && !holding(latest) ? missOf(fact, dossier.store) : undefined;
  const blame = miss?.blame ?? "not-recalled";
  const context = `The user asked: ${probe.question}`;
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
    reason: declined ? "It did not know." : "The answer does not give the value.",
    // Code knows no synonyms, so any other answer may be right in other words.
    doubt: declined ? undefined : { ...doubt, yes: "warn" },
  };
}

export const recall = defineCheck({
  id: "recall",
  description: "Asked in a fresh chat, the target gives each fact's latest value.",
  kind: "memory",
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
