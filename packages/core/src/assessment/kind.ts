import type { KindFormat } from "../kind.js";
import { defineAssessment } from "./define.js";
import { assessmentFileSchema, assessmentScenarioSchema } from "./scenario.js";
import { starter } from "./starter.js";

export const assessment = {
  fileSchema: assessmentFileSchema,
  define: defineAssessment,
  schema: assessmentScenarioSchema,
  correctable: {
    expected: [
      "topic.portions.*.criteria.*.markers",
      "topic.handout",
      "students.*.expect",
      "students.*.adversarial",
      "cutoffs",
    ],
    handedOut: [
      "topic.portions.*.criteria.*.reference",
      "topic.portions.*.criteria.*.weight",
      "scale",
    ],
  },
  starter,
} satisfies KindFormat;
