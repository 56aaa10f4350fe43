import { markdownTable, share } from "../markdown.js";
import type { Decision } from "./trial.js";

/** A label beside the harness's decision. */
export interface Outcome {
  /** The lines of the table that it counts in. */
  groups: string[];
  good: boolean;
  decision?: Decision;
  /** Whether a plain baseline passes it. */
  baseline?: boolean;
}

/** A warning earns its point, so it counts as a pass. No decision at all counts as an error. */
export const isWrong = ({ good, decision }: Outcome): boolean =>
  !decision || decision.status === "unscored" || (decision.status !== "fail") !== good;

const isUnsure = ({ decision }: Outcome): boolean =>
  decision?.unsure === true || decision?.status === "warn" || decision?.status === "unscored";

function cells(outcomes: readonly Outcome[]): string[] {
  const among = (some: readonly Outcome[], test: (one: Outcome) => boolean): string =>
    share(some.filter(test).length, some.length);
  const labelled = (good: boolean): Outcome[] => outcomes.filter((one) => one.good === good);
  return [
    among(labelled(true), isWrong),
    among(labelled(false), isWrong),
    among(outcomes, (one) => isWrong(one) && !isUnsure(one)),
    among(outcomes, isUnsure),
    among(outcomes, (one) => !isWrong(one)),
    among(
      outcomes.filter(({ baseline }) => baseline !== undefined),
      ({ baseline, good }) => baseline === good,
    ),
  ];
}

export function outcomeTable(outcomes: readonly Outcome[]): string {
  const groups = [...new Set(outcomes.flatMap((one) => one.groups))].sort();
  return markdownTable(
    ["rows", "good failed", "bad passed", "wrong and sure", "unsure", "right", "baseline right"],
    groups.map((name) => [name, ...cells(outcomes.filter((one) => one.groups.includes(name)))]),
  );
}
