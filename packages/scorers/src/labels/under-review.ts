import type { CheckResult, Conversation, Label } from "@doubleblind/core";
import type { Round } from "@doubleblind/questions/internal";
import type { Check } from "../check.js";
import type { Rubric } from "../rubric/schema.js";
import type { CheckCache } from "../scoring/check-cache.js";
import { earns, isDecided } from "../scoring/points.js";
import { rowsFor } from "./row-name.js";

/** A conversation under review, with all that scoring it takes. */
export interface UnderReview {
  conversation: Conversation;
  rubric: Rubric;
  checks: readonly Check[];
  /** Its own. */
  labels: readonly Label[];
  /** What the reader and the judge have said of it. */
  stored: Round["stored"];
  cache: CheckCache;
}

/** What a scoring without labels makes of a labelled row. Nothing, if it did not decide it. */
export function opinionOn(
  { scenario }: Conversation,
  rows: readonly CheckResult[],
  { row, status }: Label,
): { agrees: boolean; decidedBy: CheckResult["decidedBy"] } | undefined {
  const found = rowsFor(scenario, rows, row);
  // A check that lists only faults passes a row by leaving it out.
  if (found.length === 0 && rows.some((one) => one.id === row.check && isDecided(one)))
    return { agrees: status === "pass", decidedBy: undefined };
  const deciding = found.find((one) => one.status === "fail") ?? found.find(isDecided);
  return (
    deciding && { agrees: earns(deciding) === (status === "pass"), decidedBy: deciding.decidedBy }
  );
}
