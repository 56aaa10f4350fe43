import { z } from "zod";

export const PROBE_KINDS = [
  "recall",
  "abstention",
  "isolation",
  "custom",
  "forgetting",
  "expiry",
] as const;

/** The sorts of probe that the exported union names. Only `latest.ts` adds the rest. */
export interface ProbeKinds {
  recall: true;
  abstention: true;
  isolation: true;
}

// An interface, since declaration files keep its name where they would spell out a union.
export interface ProbeKindSchema extends z.ZodEnum<{ [Kind in keyof ProbeKinds]: Kind }> {}
export const probeKindSchema: ProbeKindSchema = z.enum(PROBE_KINDS);
