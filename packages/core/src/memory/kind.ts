import type { KindFormat } from "../kind.js";
import { parseMemoryScenario } from "./rules.js";
import { memoryScenarioSchema } from "./scenario.js";
import { starter } from "./starter.js";

export const memory = {
  fileSchema: memoryScenarioSchema,
  define: parseMemoryScenario,
  schema: memoryScenarioSchema,
  correctable: {
    expected: [
      "facts.*.accept",
      "timeline.*.changes.*.accept",
      "searches.*.expect",
      "distractors.*.not",
      ...["expect", "not", "claim", "abstain", "ability", "uses", "clock"].map(
        (field) => `probes.*.${field}`,
      ),
    ],
  },
  starter,
} satisfies KindFormat;
