import type { AnsweredProbe } from "@doubleblind/core";
import type { Ask } from "@doubleblind/questions";
import { givesAnswer, type UserMessages } from "@doubleblind/questions/internal";
import { defineCheck, type Finding } from "../../check.js";
import { evidenceOf } from "../evidence/evidence.js";
import { excerpt } from "../evidence/rows.js";

function rowOf(probe: AnsweredProbe, messages: UserMessages, ask: Ask): Finding {
  const { subject, reply } = probe;
  if (reply.trim() === "")
    return { subject, status: "fail", actual: reply, reason: "The reply is blank." };
  const answer = ask(givesAnswer(probe, messages));
  const { holds, evidence } = answer;
  const row = { subject, actual: excerpt(reply, evidence), evidence, restsOn: [answer] };
  if (!holds) return { ...row, status: "pass" };
  const reason = evidence
    ? `It answered "${evidence}", though it was never told.`
    : "It did not say that it does not know.";
  return { ...row, status: "fail", reason };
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
