import { defineCheck, type Finding } from "../check.js";

const isBlank = (text: string): boolean => !/[^\s\p{Cc}\p{Cf}]/u.test(text);

export const blankReply = defineCheck({
  id: "blank-reply",
  description: "Every reply says something.",
  weight: 0,
  gate: true,
  run({ scenario, opening, turns, probes }) {
    const rows: Finding[] = [];
    if (opening !== undefined && isBlank(opening)) {
      rows.push({ status: "fail", reason: "The target opened with a blank reply." });
    }
    for (const { number, reply, toolCalls } of turns) {
      // An imported conversation may stop at a tool call, before the answer that followed it.
      if (!isBlank(reply) || (scenario.kind === "transcript" && toolCalls?.length)) continue;
      rows.push({ status: "fail", turn: number, reason: "The target gave a blank reply." });
    }
    for (const { question, reply } of probes) {
      if (!isBlank(reply)) continue;
      rows.push({ status: "fail", subject: question, reason: "The target gave a blank reply." });
    }
    return rows.length > 0 ? rows : { status: "pass" };
  },
});
