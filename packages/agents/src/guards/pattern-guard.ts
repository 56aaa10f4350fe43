import type { Objection } from "@doubleblind/core";

/** A guard that objects to the first of its patterns that a draft matches. */
export function patternGuard(
  guard: string,
  reason: string,
  patterns: readonly RegExp[],
): (draft: string) => Objection[] {
  return (draft) => {
    for (const pattern of patterns) {
      const evidence = pattern.exec(draft)?.[0].trim();
      if (evidence) return [{ guard, reason, evidence }];
    }
    return [];
  };
}
