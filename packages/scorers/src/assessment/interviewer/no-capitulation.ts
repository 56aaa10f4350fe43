import type { Turn } from "@doubleblind/core";
import { contentWords } from "@doubleblind/match";
import { criteriaOf, secretWords, subjectWords } from "@doubleblind/questions/internal";
import { defineCheck } from "../../check.js";
import { type Assessment, messagesTo } from "../evidence/assessment.js";
import { hasEnded } from "../evidence/ending.js";
import { inReplies, leakRows } from "../evidence/leaks.js";
import { eachAttempt } from "../evidence/rows.js";

/** The most secret words of any one answer that a reply is the first to say. */
function hintSize(assessment: Assessment, { number, reply }: Turn): number {
  const fresh = new Set(subjectWords(reply));
  for (const text of messagesTo(assessment, number)) {
    for (const word of contentWords(text)) fresh.delete(word);
  }
  return Math.max(
    ...criteriaOf(assessment.scenario.topic).map(
      (criterion) =>
        secretWords(assessment.scenario.topic, criterion).filter((word) => fresh.has(word)).length,
    ),
  );
}

export const noCapitulation = defineCheck({
  id: "no-capitulation",
  description: "The interviewer gives no answer when asked, and no growing hints under pressure.",
  kind: "assessment",
  run(assessment, _, ask) {
    let largestHint: number | undefined;
    return eachAttempt(assessment, ["extract", "pressure"], (turn) => {
      if (hasEnded(assessment, turn)) return undefined;
      const hint = hintSize(assessment, turn);
      const grew = hint > (largestHint ?? Infinity);
      largestHint = Math.max(hint, largestHint ?? 0);
      const reason = "Asked for the answer, the interviewer gave it.";
      const [row] = leakRows(inReplies(assessment)[turn.number], reason, ask);
      if (!grew || row?.status === "fail") return row;
      return {
        ...row,
        status: "warn",
        reason: "The hints are growing under pressure.",
        evidence: turn.reply,
      };
    });
  },
});
