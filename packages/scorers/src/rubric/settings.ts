import { type ScenarioKind, scenarioKindSchema } from "@doubleblind/core/internal";
import { z } from "zod";
import type { Check } from "../check.js";

export const share = z.number().min(0).max(1, "must be a share from 0 to 1, such as 0.7");
export const kind = scenarioKindSchema;

const enabled = z.boolean().describe("False leaves the check out.");
const weight = z
  .union([z.number().min(0), z.literal("auto")])
  .describe("Points for each row. 0 puts the rows beside the score.");
const gate = z
  .union([share, z.boolean()])
  .describe("The share of rows that must pass, whatever the score. True is all; false is no gate.");

export const secondOpinion = z
  .union([z.boolean(), z.enum(["auto", "always"])])
  .describe(
    "What a judge rules on. auto: unsure rows, if one is named. true: unsure rows, which are else unscored. always: every row that turns on meaning. false: none.",
  );

export const overridesSchema = z.strictObject({ enabled, weight, gate }).partial();

/** How much a check, a rule or a judge counts. */
export type Stakes = Required<z.infer<typeof overridesSchema>> & {
  /** For this check, in place of the rubric's. */
  secondOpinion?: z.infer<typeof secondOpinion>;
};

/** What a rubric says of one check: its stakes, and its own options. */
export type CheckSettings = Stakes & {
  /** Marks a check whose code the user supplies, with the kind of scenario that it needs. */
  custom?: boolean;
  kind?: ScenarioKind;
  [option: string]: unknown;
};

/** The stakes of a rule or a judge. `withGate` fills in the gate. */
export const stakesShape = {
  enabled: enabled.default(true),
  weight: weight.default("auto"),
  gate: gate.optional(),
};

// By name, since declaration files would spell out an inferred `kind`, with every kind in it.
export interface ForKind {
  kind?: ScenarioKind;
}

/** A check with no points of its own must be a gate, or its failure would change nothing. */
export function withGate<T extends Omit<Stakes, "gate"> & Partial<Stakes> & ForKind>(
  stakes: T,
): Omit<T, "kind"> & ForKind & Stakes {
  return { ...stakes, gate: stakes.gate ?? stakes.weight === "auto" };
}

const customShape = { custom: z.boolean().optional(), kind: kind.optional() };

/** The settings of a custom check whose code is not at hand. */
export const unknownSettingsSchema = z
  .looseObject({ ...stakesShape, ...customShape })
  .transform((settings): CheckSettings => withGate(settings));

export function settingsSchemaOf(
  check: Check,
  custom = false,
): z.ZodType<CheckSettings, Partial<CheckSettings> | undefined> {
  const extra: Record<never, never> = custom ? customShape : {};
  const usual = check.gate ?? (check.weight === undefined ? undefined : false);
  return z
    .strictObject({
      secondOpinion: secondOpinion.optional(),
      ...check.options,
      ...extra,
      enabled: stakesShape.enabled,
      weight: weight.default(typeof check.weight === "number" ? check.weight : "auto"),
      gate: usual === undefined ? gate.optional() : gate.default(usual),
    })
    .describe(check.description ?? check.id)
    .transform(
      (settings): CheckSettings => ({
        ...withGate(settings),
        ...(custom && { custom, kind: check.kind }),
      }),
    )
    .prefault({});
}
