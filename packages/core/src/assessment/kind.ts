import type { KindFormat } from "../kind.js";
import { defineAssessment } from "./define.js";
import { assessmentFileSchema, assessmentScenarioSchema } from "./scenario.js";
import { starter } from "./starter.js";

export const assessment = {
  fileSchema: assessmentFileSchema,
  define: defineAssessment,
  schema: assessmentScenarioSchema,
  starter,
} satisfies KindFormat;
