import type { KindFormat } from "../kind.js";
import { parseMemoryScenario } from "./rules.js";
import { memoryScenarioSchema } from "./scenario.js";
import { starter } from "./starter.js";

export const memory = {
  fileSchema: memoryScenarioSchema,
  define: parseMemoryScenario,
  schema: memoryScenarioSchema,
  starter,
} satisfies KindFormat;
