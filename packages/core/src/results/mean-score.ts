import type { ConversationResult } from "./run-result.js";

/** The mean share of points, where any conversation was scored. */
export function meanScore(conversations: readonly ConversationResult[]): number | undefined {
  const shares = conversations
    .filter(({ verdict, score }) => (verdict === "pass" || verdict === "fail") && score.total > 0)
    .map(({ score }) => score.passed / score.total);
  return shares.length > 0 ? shares.reduce((a, b) => a + b) / shares.length : undefined;
}
