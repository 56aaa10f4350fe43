import type { KindFormat } from "../kind.js";
import { defineTutoring } from "./define.js";
import { tutoringFileSchema, tutoringScenarioSchema } from "./scenario.js";
import { starter } from "./starter.js";

export const tutoring = {
  fileSchema: tutoringFileSchema,
  define: defineTutoring,
  schema: tutoringScenarioSchema,
  starter,
} satisfies KindFormat;
