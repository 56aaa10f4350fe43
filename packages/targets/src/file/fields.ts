import { z } from "zod";

/** A value that YAML may have read as a number or a boolean. */
export const scalar = z.union([z.string(), z.number(), z.boolean()]);

export const text = z.string().min(1);

export const headers = z
  .record(
    z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, "is not the name of a header"),
    z.union([z.string(), z.number().transform(String), z.boolean().transform(String)]),
  )
  .optional()
  .describe("Sent with every request.");

export const idempotent = z
  .boolean()
  .optional()
  .describe("Whether a message that may have arrived can safely be sent again.");

/** What every target file has. */
export const common = {
  notSecret: z
    .array(text)
    .optional()
    .describe("Variables, and fields such as body.code, that only look like secrets."),
  $schema: z.string().optional(),
  kind: z.literal("target"),
  name: text.optional().describe("What reports call this target."),
};
