import type { CheckCount, RunResult } from "./run-result.js";

/** Each check that decided a row, over all of a run's scenarios. */
export function checkCounts({ scenarios }: Pick<RunResult, "scenarios">): CheckCount[] {
  const counts = new Map<string, CheckCount>();
  for (const { id, passed, total } of scenarios.flatMap(({ checks }) => checks)) {
    const sofar = counts.get(id) ?? { passed: 0, total: 0 };
    counts.set(id, { id, passed: sofar.passed + passed, total: sofar.total + total });
  }
  return [...counts.values()].filter(({ total }) => total > 0);
}
