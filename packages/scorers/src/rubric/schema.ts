import { gradingFields } from "@doubleblind/core/internal";
import { z } from "zod";
import { builtInChecks, builtInRunChecks } from "../built-in.js";
import { judgeSchema } from "../judges/judge-check.js";
import { ruleSchema } from "../transcript/rule.js";
import { texts } from "./fields.js";
import {
  type CheckSettings,
  overridesSchema,
  secondOpinion,
  settingsSchemaOf,
  share,
  unknownSettingsSchema,
} from "./settings.js";

const builtIn = Object.fromEntries([
  ...builtInChecks.map((check) => [check.id, settingsSchemaOf(check)] as const),
  ...builtInRunChecks.map(
    ({ id, description }) =>
      [id, settingsSchemaOf({ id, description, weight: 0, gate: true, run: () => [] })] as const,
  ),
]);

const checksSchema: z.ZodType<
  Record<string, CheckSettings>,
  Record<string, Partial<CheckSettings> | undefined>
> = z.object(builtIn).catchall(unknownSettingsSchema);

const gradesSchema = z
  .strictObject({
    A: share.default(0.9),
    B: share.default(0.8),
    C: share.default(0.7),
    D: share.default(0.6),
  })
  .refine(({ A, B, C, D }) => A >= B && B >= C && C >= D, {
    error: "must fall from A to D. Those left out are A: 0.9, B: 0.8, C: 0.7 and D: 0.6.",
  });

const scenarioSchema = z.strictObject({
  pass: share.optional(),
  minPassRate: share.optional(),
  ...gradingFields,
  checks: z.record(z.string(), overridesSchema).default({}),
});

/** The shape of a rubric file. For JSON Schema, convert its input side. `parseRubric` checks more. */
export const rubricSchema = z.strictObject({
  kind: z.literal("rubric").default("rubric"),
  name: z.union([z.string().min(1), z.number().transform(String)]).default("custom"),
  checks: checksSchema.prefault({}).describe("Settings for built-in and custom checks, by id."),
  rules: z.record(z.string(), ruleSchema).default({}).describe("Rules on the transcript, by id."),
  judges: z.record(z.string(), judgeSchema).default({}).describe("Questions for a model, by id."),
  secondOpinion: secondOpinion.default("auto"),
  accept: z.record(z.string(), texts).default({}).describe("More right answers, by fact key."),
  grades: gradesSchema.prefault({}).describe("The least share of points for each grade."),
  ...gradingFields,
  pass: share.default(0.7).describe("The share of a conversation's points that passes."),
  minSaid: share.default(0.5).describe("A memory test that said fewer of its facts is invalid."),
  minPassRate: share.default(1).describe("The share of each scenario's trials that must pass."),
  scenarios: z
    .record(z.string(), scenarioSchema)
    .default({})
    .describe("What differs for one scenario, by its name."),
});

/** A rubric with every default filled in. It is plain JSON. */
export type Rubric = z.output<typeof rubricSchema>;
/** A rubric as a user writes it: only what differs from the default. */
export type RubricInput = z.input<typeof rubricSchema>;
