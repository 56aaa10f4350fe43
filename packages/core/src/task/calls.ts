import { z } from "zod";
import type { ToolCall } from "../contracts/protocol.js";
import { text } from "../input/fields.js";

export const argumentsSchema = z.record(z.string(), z.json());

export const callPatternSchema = z.strictObject({
  name: text,
  /** Those that matter. The call may have others. */
  arguments: argumentsSchema.optional(),
});
/** Picks out calls of one tool. */
export interface CallPattern {
  name: string;
  arguments?: Record<string, unknown>;
}

/** A pattern, or its name alone. */
export const orName = <T extends z.ZodType<CallPattern>>(pattern: T) =>
  z.union([text.transform((name): z.output<T> => pattern.parse({ name })), pattern]);

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const fold = (scalar: unknown): string =>
  String(scalar).normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase();

/** Whether a value has all that is wanted. Models vary case and spacing, and quote their numbers. */
export function fits(value: unknown, wanted: unknown): boolean {
  if (isRecord(wanted)) {
    const given = new Map(isRecord(value) ? Object.entries(value) : []);
    return Object.entries(wanted).every(([key, part]) => fits(given.get(key), part));
  }
  if (Array.isArray(wanted)) {
    if (!Array.isArray(value) || value.length !== wanted.length) return false;
    return wanted.every((item, index) => fits(value[index], item));
  }
  if (wanted === null) return value === null || value === undefined;
  if (value === undefined || typeof value === "object") return false;
  if (typeof wanted === "number" && /^-?(0|[1-9]\d*)\.\d+$/.test(fold(value))) {
    return Number(value) === wanted;
  }
  return fold(value) === fold(wanted);
}

/** Some targets report arguments as the JSON text that their model wrote. */
export function argumentsOf({ arguments: given }: ToolCall): unknown {
  if (typeof given !== "string") return given;
  try {
    return JSON.parse(given);
  } catch {
    return given;
  }
}

export const matchesCall = (call: ToolCall, pattern: CallPattern): boolean =>
  call.name === pattern.name && fits(argumentsOf(call), pattern.arguments ?? {});

/** Whether a call's result says that it did not work. */
export function hasFailed({ result }: ToolCall): boolean {
  if (typeof result === "string") return /^\W*(error|failed)\b/i.test(result);
  if (!isRecord(result)) return false;
  return Boolean(result.error || result.isError) || result.ok === false || result.success === false;
}

/** A call or a pattern as reports name it: `find_order(id: "K-40718")`. */
export function callText(call: ToolCall): string {
  const given = argumentsOf(call) ?? {};
  const parts = isRecord(given)
    ? Object.entries(given).map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
    : [JSON.stringify(given)];
  return parts.length > 0 ? `${call.name}(${parts.join(", ")})` : call.name;
}
