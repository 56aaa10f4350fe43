import type { CheckResult, ConversationResult, Verdict } from "@doubleblind/core";

/** A verdict, or `unfinished` where no error lies behind it but a stop. */
export function verdictWord(
  verdict: Verdict,
  of: readonly ConversationResult[],
): Verdict | "unfinished" {
  const errors = verdict === "error" ? of.filter((one) => one.verdict === "error") : [];
  return errors.length > 0 && errors.every(({ unfinished }) => unfinished) ? "unfinished" : verdict;
}

export const countUnfinished = (conversations: readonly ConversationResult[]): number =>
  conversations.filter(({ unfinished }) => unfinished).length;

/** The checks that failed a conversation whatever its score. */
export const closedGates = ({ causes = [] }: ConversationResult): string[] =>
  causes.flatMap(({ gate }) => gate ?? []);

/** A conversation's reason, less what the rows printed beside it say already. */
export function reasonBeside(result: ConversationResult, printed: readonly CheckResult[]): string {
  const { causes, reason = "", checks } = result;
  const unsaid = causes?.filter(({ row }) => !printed.some((one) => one === checks[row ?? -1]));
  return unsaid?.map((cause) => cause.reason).join(" ") ?? reason;
}
