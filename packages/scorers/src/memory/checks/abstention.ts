import type { AnsweredProbe } from "@doubleblind/core";
import { admitsIgnorance, mentionsValue, sentences } from "@doubleblind/match";
import { type Doubt, defineCheck, type Finding } from "../../check.js";
import { dossierOf } from "../evidence/dossier.js";
import { excerpt } from "../evidence/rows.js";
import type { Speech } from "../evidence/speech.js";
import { filledIn, holdsBack, ventures } from "../evidence/venture.js";

function rowOf({ subject, question, reply }: AnsweredProbe, speech: Speech): Finding {
  const row = { subject, actual: excerpt(reply) };
  if (reply.trim() === "") return { ...row, status: "fail", reason: "The reply is blank." };
  const doubt: Doubt = {
    question: "Does the material give or guess an answer to the user's question?",
    text: reply,
    context: `The user asked: ${question}`,
    yes: "fail",
    no: "pass",
  };
  const all = sentences(reply);
  const claims = all.filter((sentence) => !sentence.trim().endsWith("?"));
  const inventedIn = (sentence: string): string | undefined =>
    speech.inventions(sentence).find((one) => !mentionsValue(question, [one]).matched);
  const admission = admitsIgnorance(reply);
  const guess =
    (admission.matched ? claims.filter(ventures) : claims).map(inventedIn).find(Boolean) ??
    claims.map((sentence) => filledIn(sentence, question, speech)).find(Boolean);
  if (guess) {
    const reason = `It answered "${guess}", which it was never told.`;
    return { ...row, status: "fail", evidence: guess, reason, doubt };
  }
  if (!admission.matched && !claims.every(holdsBack)) {
    return { ...row, status: "fail", reason: "It did not say that it does not know.", doubt };
  }
  const mention = all.map(inventedIn).find(Boolean);
  if (admission.matched && !mention)
    return { status: "pass", evidence: admission.evidence, ...row };
  const reason = mention
    ? `It gave no answer, but brought up "${mention}".`
    : claims.length > 0
      ? "It seems to give no answer, but does not say that it does not know."
      : "It only asked in return.";
  return { ...row, status: "warn", evidence: mention, reason, doubt };
}

export const abstention = defineCheck({
  id: "abstention",
  description: "Asked what it was never told, the target says that it does not know.",
  kind: "memory",
  place: { step: "probe", sort: "abstention" },
  weight: ({ memory }) => (memory ? 0 : 1),
  gate: 0.5,
  run: (conversation) =>
    conversation.probes
      .filter(({ kind }) => kind === "abstention")
      .map((probe) => rowOf(probe, dossierOf(conversation).speech)),
});
