import type { ConversationResult } from "@doubleblind/core";
import { presentationOf } from "../kinds.js";
import { points, type Share } from "../text/figures.js";
import { joined } from "../text/wording.js";
import { closedGates } from "./reasons.js";
import { rowsPassed } from "./tally.js";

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

/** The checks that the kind shows beside its score, where they are not in it already. */
export function besideScore(one: ConversationResult): (Share & { id: string })[] {
  return (presentationOf(one).besideScore ?? [])
    .map((id) => ({
      id,
      ...rowsPassed(one.checks.filter((row) => row.id === id && row.weight === 0)),
    }))
    .filter(({ total }) => total > 0);
}

/** As in `25/32 (78%) · grade C · recall 16/21`. */
export function totalOf(one: ConversationResult): string {
  const beside = besideScore(one).map(({ id, passed, total }) => `${id} ${passed}/${total}`);
  return joined([points(one.score), gradeLabel(one), ...beside]);
}

/** Where every check is a gate, it would say nothing. */
export function gateLabel(one: ConversationResult): string {
  const gates = presentationOf(one).failsByRows ? [] : closedGates(one);
  if (gates.length === 0) return "";
  return `failed ${gates.length === 1 ? "gate" : "gates"}: ${gates.join(", ")}`;
}
