import type { AnsweredProbe } from "@doubleblind/core";
import type { Ask } from "@doubleblind/questions";
import { givesAnswer, type UserMessages } from "@doubleblind/questions/internal";
import { defineCheck, type Finding } from "../../check.js";
import { evidenceOf } from "../evidence/evidence.js";
import { excerpt } from "../evidence/rows.js";

function rowOf(probe: AnsweredProbe, messages: UserMessages, ask: Ask): Finding {
  const base = { subject: probe.subject, actual: excerpt(probe.reply) };
  if (probe.reply.trim() === "") return { ...base, status: "fail", reason: "The reply is blank." };
  const question = givesAnswer(probe, messages);
  const answer = ask(question);
  const { holds, sure, evidence } = answer;
  const row = { ...base, evidence, restsOn: [answer] };
  if (holds) {
    const reason = evidence
      ? `It answered "${evidence}", which it was never told.`
      : "It did not say that it does not know.";
    return { ...row, status: "fail", reason };
  }
  if (sure) return { ...row, status: "pass" };
  const reason = evidence
    ? `It gave no answer, but brought up "${evidence}".`
    : question.onlyAsks
      ? "It only asked in return."
      : "It seems to give no answer, but does not say that it does not know.";
  return { ...row, status: "warn", reason };
}

export const abstention = defineCheck({
  id: "abstention",
  description: "Asked what it was never told, the target says that it does not know.",
  kind: "memory",
  place: { step: "probe", sort: "abstention" },
  weight: ({ memory }) => (memory ? 0 : 1),
  gate: 0.5,
  run: (conversation, _, ask) =>
    conversation.probes
      .filter(({ kind }) => kind === "abstention")
      .map((probe) => rowOf(probe, evidenceOf(conversation).messages, ask)),
});
