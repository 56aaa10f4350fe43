import type { KindFormat } from "../kind.js";
import { parseTaskScenario } from "./rules.js";
import { taskScenarioSchema } from "./scenario.js";
import { starter } from "./starter.js";

export const task = {
  fileSchema: taskScenarioSchema,
  define: parseTaskScenario,
  schema: taskScenarioSchema,
  correctable: { expected: ["expect"] },
  starter,
} satisfies KindFormat;
