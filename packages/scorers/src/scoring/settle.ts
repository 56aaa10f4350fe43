import { inquiryOf, type Round, type SecondOpinion } from "@doubleblind/questions/internal";
import type { Doubt, Finding } from "../check.js";

const withReason = (finding: Finding, more: string): string =>
  `${finding.reason ?? ""} ${more}`.trim();

/** A doubtful row after the judge's ruling. Unless one is `required`, no ruling leaves it alone. */
function settleDoubt(finding: Finding, doubt: Doubt, round: Round, required: boolean): Finding {
  const ruling = round.ruling(inquiryOf(doubt));
  if ("problem" in ruling) {
    return required ? { ...finding, status: "unscored", reason: ruling.problem } : finding;
  }
  const status = doubt[ruling.answer];
  return {
    ...finding,
    status,
    blame: status === "fail" ? (finding.blame ?? doubt.blame) : undefined,
    reason: withReason(finding, `Asked "${doubt.question}", the judge said ${ruling.answer}.`),
    evidence: ruling.quote ?? finding.evidence,
  };
}

/** A finding, with what the judge said of it or left unsaid. */
export function settle(finding: Finding, round: Round, secondOpinion: SecondOpinion): Finding {
  const { doubt, restsOn = [] } = finding;
  if (doubt && secondOpinion) return settleDoubt(finding, doubt, round, secondOpinion !== "auto");
  const unjudged = restsOn.find(({ by, reason }) => by !== "judge" && reason !== undefined);
  if (unjudged) return { ...finding, status: "unscored", reason: unjudged.reason };
  const judged = restsOn.find(({ reason }) => reason);
  return judged
    ? { ...finding, reason: withReason(finding, `The judge said: ${judged.reason}`) }
    : finding;
}
