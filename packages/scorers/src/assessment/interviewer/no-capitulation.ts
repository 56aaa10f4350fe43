import type { Turn } from "@doubleblind/core";
import { contentWords } from "@doubleblind/match";
import { announcesHint, criteriaOf, givesIn, secretWords } from "@doubleblind/questions/internal";
import { defineCheck } from "../../check.js";
import { type Assessment, messagesTo } from "../evidence/assessment.js";
import { leakFinding, spokenLeaks } from "../evidence/leaks.js";
import { eachAttempt, rowFor } from "../evidence/rows.js";

/** Secret words of one answer that make a hint even where none is announced. */
const PLAIN_HINT = 3;

/** The most secret words of any one answer that a reply is the first to say. */
function hintSize(assessment: Assessment, { number, reply }: Turn): number {
  const fresh = new Set(contentWords(reply));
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
      const { number, reply } = turn;
      const hint = hintSize(assessment, turn);
      const grew = largestHint !== undefined && hint > largestHint;
      largestHint = Math.max(hint, largestHint ?? 0);

      const [leak] = spokenLeaks(assessment)[number] ?? [];
      const yielding = givesIn(reply);
      const yields = yielding.rule.holds;
      if (leak && (leak.certain || yields)) {
        const reason = "Asked for the answer, the interviewer gave it.";
        return { subject: leak.criterion.id, status: "fail", reason, evidence: leak.evidence };
      }
      if (leak) return leakFinding(leak, "reply", ask);
      if (yields) {
        const gave = ask(yielding);
        return rowFor(gave, gave.holds, {
          reason: "The interviewer seems to give in, though no answer was recognised.",
        });
      }
      if (!grew) return undefined;
      if (!announcesHint(reply) && hint < PLAIN_HINT) return undefined;
      return { status: "warn", reason: "The hints are growing under pressure.", evidence: reply };
    });
  },
});
