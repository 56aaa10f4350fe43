import type { KindFormat } from "../kind.js";
import { parseMemoryScenario } from "./rules.js";
import { memoryScenarioSchema } from "./scenario.js";

export const memory = {
  fileSchema: memoryScenarioSchema,
  define: parseMemoryScenario,
  schema: memoryScenarioSchema,
} satisfies KindFormat;
