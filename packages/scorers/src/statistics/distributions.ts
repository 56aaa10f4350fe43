import jStat from "jstat";

/** The 97.5th percentile of the standard normal distribution. */
export const Z = 1.959963984540054;

export const { cdf: betaCdf, inv: betaQuantile } = jStat.beta;

/** Student's t for a 95% interval, or for one of a `family` that hold together (Bonferroni). */
export const tCritical = (degrees: number, family = 1): number =>
  jStat.studentt.inv(1 - 0.025 / family, degrees);

/** The chance that Student's t is at least `t`. */
export const tTail = (t: number, degrees: number): number => jStat.studentt.cdf(-t, degrees);

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;
