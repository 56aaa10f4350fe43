import type { Scoring } from "../kind.js";
import { blankReply } from "./blank-reply.js";

export const transcript: Scoring = {
  checks: [blankReply],
  inapplicable: [{ status: "skipped", reason: "An imported conversation has no scenario." }],
  weight: 1,
  thresholds: ["pass"],
  unrelated: true,
};
