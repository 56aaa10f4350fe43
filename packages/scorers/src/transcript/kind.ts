import type { Scoring } from "../kind.js";

export const transcript: Scoring = {
  checks: [],
  inapplicable: [{ status: "skipped", reason: "An imported conversation has no scenario." }],
  weight: 1,
  thresholds: ["pass"],
};
