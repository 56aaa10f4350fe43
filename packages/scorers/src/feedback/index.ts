import type { Check } from "../check.js";
import { feedbackAccuracy } from "./feedback-accuracy.js";
import { respectfulTone } from "./respectful-tone.js";

/** The checks of any kind of test in which a student is asked about a topic. */
export const feedbackChecks: readonly Check[] = [feedbackAccuracy, respectfulTone];
