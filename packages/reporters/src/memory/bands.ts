import type { CheckResult, FactTimeline } from "@doubleblind/core";

/** A stretch of turns in which the target held one value for a fact. `until` is not part of it. */
export interface Band {
  kind: "stored" | "confirmed" | "changed" | "lost" | "stale" | "wrong";
  from: number;
  until: number;
  value: string;
  confidence?: number;
}

type Start = Omit<Band, "until">;

/** What the target was left holding in place of the truth, as the failed row found it. */
function mistakeIn(rows: readonly CheckResult[], { key }: FactTimeline): Start | undefined {
  const row = rows.find(
    ({ id, subject, status }) => id === "fact-extraction" && subject === key && status === "fail",
  );
  const { blame, turn: from, actual: value, confidence } = row ?? {};
  if (from === undefined || value === undefined) return undefined;
  if (blame === "not-updated") return { kind: "stale", from, value, confidence };
  return blame === "stored-wrong" ? { kind: "wrong", from, value, confidence } : undefined;
}

/** What the target held of a fact, from the first turn to the last of `turns`. */
export function bandsOf(fact: FactTimeline, rows: readonly CheckResult[], turns: number): Band[] {
  const mistake = mistakeIn(rows, fact);
  const held = fact.moments.flatMap(({ kind, turn: from, value, confidence, beside }): Start[] => {
    const holds =
      kind === "stored" || kind === "confirmed" || kind === "changed" || kind === "lost";
    if (!holds || (mistake && from >= mistake.from)) return [];
    if (beside === undefined) return [{ kind, from, value, confidence }];
    return [{ kind: "stale", from, value: `${beside}, beside ${value}`, confidence }];
  });
  const starts = mistake ? [...held, mistake] : held;
  return starts.map((start, index) => {
    const from = Math.min(turns, Math.max(1, start.from));
    const next = starts[index + 1]?.from ?? turns + 1;
    return { ...start, from, until: start.kind === "lost" ? from + 1 : next };
  });
}
