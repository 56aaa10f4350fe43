import type { CheckCount, Interval, RunResult } from "./run-result.js";

/** One check in one run. */
export interface VariantCheck extends CheckCount {
  /** The change from the first run in the share of rows passed, where both decided the check. */
  change?: {
    pairs: number;
    difference: number;
    /** The intervals of all checks and all variants hold together. Absent for a single pair. */
    interval?: Interval;
  };
}

/** One run, as a column of a comparison. */
export interface VariantColumn
  extends Pick<RunResult, "runId" | "label" | "git" | "target" | "verdict" | "stopped">,
    Pick<RunResult["summary"], "verdicts" | "latency" | "spend"> {
  /** The mean share of points. */
  score?: number;
  checks: VariantCheck[];
}
