import jStat from "jstat";

/** The 97.5th percentile of the standard normal distribution. */
export const Z = 1.959963984540054;

export const { cdf: betaCdf, inv: betaQuantile } = jStat.beta;

/** The 97.5th percentile of Student's t. */
export const tCritical = (degrees: number): number => jStat.studentt.inv(0.975, degrees);

/** The chance that Student's t is at least `t`. */
export const tTail = (t: number, degrees: number): number => jStat.studentt.cdf(-t, degrees);

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;
