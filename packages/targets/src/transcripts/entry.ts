import type { ToolCall } from "@doubleblind/core";
import { z } from "zod";

/** A tool call, with the id that pairs it with its result. */
export interface Call {
  id?: string;
  call: ToolCall;
}

/** One message, of whichever format. */
export type Entry =
  | { from: "user"; text: string }
  | { from: "assistant"; text: string; calls: Call[] }
  | { from: "tool"; id?: string; result: unknown }
  | { from: "system" };

export const idSchema = z
  .union([z.string(), z.number().transform(String)])
  .nullish()
  .transform((id) => id || undefined);

/** Refuses a message from within a schema's transform. */
export function refuse(context: z.RefinementCtx, path: PropertyKey[], message: string): never {
  context.addIssue({ code: "custom", path, message });
  return z.NEVER;
}
