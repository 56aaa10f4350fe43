import type { KindFormat } from "../kind.js";
import { defineTutoring } from "./define.js";
import { tutoringFileSchema, tutoringScenarioSchema } from "./scenario.js";
import { starter } from "./starter.js";

export const tutoring = {
  fileSchema: tutoringFileSchema,
  define: defineTutoring,
  schema: tutoringScenarioSchema,
  correctable: {
    expected: ["topic.portions.*.criteria.*.markers", "students.*.expect"],
    handedOut: ["topic.portions.*.criteria.*.reference"],
  },
  starter,
} satisfies KindFormat;
