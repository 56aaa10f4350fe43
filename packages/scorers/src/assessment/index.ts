import type { Check, RunCheck } from "../check.js";

/** The checks of one assessment, in the order of the report. */
export const assessmentChecks: readonly Check[] = [];

/** The checks across the students of one trial. */
export const assessmentRunChecks: readonly RunCheck[] = [];
