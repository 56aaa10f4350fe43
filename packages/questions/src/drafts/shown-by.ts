import type { RuledQuestion } from "../question.js";

/** A question whose claim holds just where the rule found words that show it. */
export const shownBy = (text: string, claim: string, evidence?: string): RuledQuestion => ({
  rule: { holds: evidence !== undefined, sure: true, evidence },
  wording: () => ({ text, claim }),
});

/** The words that the first matching pattern finds. */
export const firstMatch = (text: string, patterns: readonly RegExp[]): string | undefined =>
  patterns.map((pattern) => pattern.exec(text)?.[0].trim()).find(Boolean);
