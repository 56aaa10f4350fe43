import { inquiryOf, type Round, type SecondOpinion } from "@doubleblind/questions/internal";
import type { Doubt, Finding } from "../check.js";

const LAST_WORD = ["judge", "reader"] as const;

const withReason = (finding: Finding, more: string): string =>
  `${finding.reason ?? ""} ${more}`.trim();

const unscored = (finding: Finding, reason?: string): Finding => ({
  ...finding,
  status: "unscored",
  reason,
});

/** A custom check's doubtful row, after the judge's ruling if there is one. */
function settleDoubt(finding: Finding, doubt: Doubt, round: Round, asks: SecondOpinion): Finding {
  // A failure stays firm, or gates that users wrote before rows could be unsure would open.
  const asItWas = finding.status === "fail" ? finding : { ...finding, unsure: true as const };
  if (!asks) return asItWas;
  const ruling = round.ruling(inquiryOf(doubt));
  if ("problem" in ruling) return asks === "auto" ? asItWas : unscored(finding, ruling.problem);
  const status = doubt[ruling.answer];
  return {
    ...finding,
    status,
    decidedBy: "judge",
    unsure: undefined,
    blame: status === "fail" ? (finding.blame ?? doubt.blame) : undefined,
    reason: withReason(finding, `Asked "${doubt.question}", the judge said ${ruling.answer}.`),
    evidence: ruling.quote ?? finding.evidence,
  };
}

/** A finding, with who decided it, whether it is sure, and what the judge said or left unsaid. */
export function settle(finding: Finding, round: Round, secondOpinion: SecondOpinion): Finding {
  const { doubt, restsOn } = finding;
  if (doubt) return settleDoubt(finding, doubt, round, secondOpinion);
  if (!restsOn) return finding;
  const unjudged = restsOn.find(({ by, reason }) => by !== "judge" && reason !== undefined);
  if (unjudged) return unscored(finding, unjudged.reason);
  const said = restsOn.find(({ reason }) => reason)?.reason;
  return {
    ...finding,
    restsOn: undefined,
    decidedBy: LAST_WORD.find((who) => restsOn.some(({ by }) => by === who)),
    unsure: restsOn.every(({ sure }) => sure) ? finding.unsure : true,
    reason: said ? withReason(finding, `The judge said: ${said}`) : finding.reason,
  };
}
