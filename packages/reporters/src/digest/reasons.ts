import type { CheckResult, ConversationResult } from "@doubleblind/core";
import { failures } from "./tally.js";

// What can be read out of the sentences that scoring gives as a conversation's reason.

type Judged = Pick<ConversationResult, "verdict" | "reason">;

/** Its verdict is `error`, but nothing broke: the run stopped before it was over. */
export const isUnfinished = ({ verdict, reason = "" }: Judged): boolean =>
  verdict === "error" && /^It has not (begun|ended)\./.test(reason);

/** The checks that failed a conversation whatever its score. */
export function closedGates({ verdict, reason = "", checks }: ConversationResult): string[] {
  if (verdict !== "fail") return [];
  const ids = new Set(failures(checks).map(({ id }) => id));
  return [...ids].filter((id) =>
    [`${id}: `, `${id} (turn `].some((lead) => ` ${reason}`.includes(` ${lead}`)),
  );
}

/** A conversation's reason, less what the rows printed beside it say already. */
export function reasonBeside({ reason = "" }: Judged, rows: readonly CheckResult[]): string {
  return failures(rows)
    .flatMap(({ id, turn, reason: why }) => [`${id}: ${why}`, `${id} (turn ${turn}): ${why}`])
    .reduce((rest, said) => rest.replace(` ${said}`, ""), ` ${reason}`)
    .trim();
}
