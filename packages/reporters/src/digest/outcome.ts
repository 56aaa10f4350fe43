import type { ConversationResult } from "@doubleblind/core";
import { presentationOf } from "../kinds.js";

export function gradeLabel(one: Pick<ConversationResult, "kind" | "grade">): string | undefined {
  return one.grade && `${presentationOf(one).gradeWord ?? "grade"} ${one.grade}`;
}

/** Why a conversation did not pass, unless its failed rows say so themselves. */
export function ownReason(
  one: Pick<ConversationResult, "kind" | "verdict" | "reason">,
  failedRows: number,
): string | undefined {
  const byRows = presentationOf(one).failsByRows && one.verdict === "fail" && failedRows > 0;
  return byRows ? undefined : one.reason;
}
