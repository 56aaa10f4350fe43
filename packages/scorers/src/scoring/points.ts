import type { CheckResult } from "@doubleblind/core";

/** So many of so many. */
export interface Count {
  passed: number;
  total: number;
}

export const earns = ({ status }: CheckResult): boolean => status === "pass" || status === "warn";

export const isDecided = (row: CheckResult): boolean => earns(row) || row.status === "fail";

export const surelyFails = ({ status, unsure }: CheckResult): boolean =>
  status === "fail" && !unsure;

/** Sums of weights such as 0.1 are inexact, and a score on the line must pass. */
export const reaches = ({ passed, total }: Count, share: number): boolean =>
  passed >= share * total - 1e-9;

export const percent = (share: number): string => `${Number((share * 100).toFixed(1))}%`;

export function pointsOf(rows: readonly CheckResult[]): Count {
  let [passed, total] = [0, 0];
  for (const row of rows) {
    if (isDecided(row)) total += row.weight;
    if (earns(row)) passed += row.weight;
  }
  return { passed: Math.round(passed * 1e9) / 1e9, total: Math.round(total * 1e9) / 1e9 };
}

export function gradeOf(
  points: Count,
  grades: Record<"A" | "B" | "C" | "D", number>,
): string | undefined {
  if (points.total === 0) return undefined;
  return (["A", "B", "C", "D"] as const).find((grade) => reaches(points, grades[grade])) ?? "F";
}
