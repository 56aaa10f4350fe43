import { z } from "zod";
import { assessmentScenarioSchema } from "./assessment/scenario.js";
import { memoryScenarioSchema } from "./memory/scenario.js";

export const scenarioSchema = z.discriminatedUnion("kind", [
  memoryScenarioSchema,
  assessmentScenarioSchema,
  z.object({ kind: z.literal("transcript"), name: z.string() }),
]);
/** What a conversation was a test of. `transcript` stands in for imported conversations. */
export type Scenario = z.infer<typeof scenarioSchema>;
