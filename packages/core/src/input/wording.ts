import { z } from "zod";
import { suggest } from "./suggest.js";

/** Joins the messages of one issue's unknown keys, since an issue has room for only one. */
export const KEY_SEPARATOR = "\u0000";

const MAPPING = "a mapping of keys to values";
const EXPECTED: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: MAPPING,
  record: MAPPING,
};

function found(input: unknown): string {
  if (Array.isArray(input)) return "a list";
  if (typeof input === "object") return "a mapping";
  if (typeof input === "function") return "a function";
  if (typeof input !== "string") return String(input);
  return input.length > 40 ? "text" : `"${input}"`;
}

function bound(side: "least" | "most", origin: string, limit: unknown, inclusive = true): string {
  if (origin === "array") {
    return `must have at ${side} ${limit} ${limit === 1 ? "item" : "items"}`;
  }
  if (origin === "string") {
    return `must have at ${side} ${limit} ${limit === 1 ? "character" : "characters"}`;
  }
  return `must be ${inclusive ? `at ${side}` : side === "least" ? "above" : "below"} ${limit}`;
}

function choice(input: unknown, values: readonly unknown[]): string {
  const names = values.map((value) => JSON.stringify(value));
  return `must be ${names.length > 2 ? `one of ${names.join(", ")}` : names.join(" or ")}, not ${found(input)}`;
}

/** Words a schema's complaint for someone who wrote a file, not a program. */
export function wording(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  switch (issue.code) {
    case "invalid_type":
    case "invalid_value":
      if (input === undefined) return "is missing";
      if (input === null) return "is empty";
      if (issue.code === "invalid_value") return choice(input, issue.values);
      return `must be ${EXPECTED[issue.expected] ?? issue.expected}, not ${found(input)}`;
    case "too_small":
      return bound("least", issue.origin, issue.minimum, issue.inclusive);
    case "too_big":
      return bound("most", issue.origin, issue.maximum, issue.inclusive);
    case "unrecognized_keys": {
      const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      return issue.keys
        .map((key) => `unknown key ${JSON.stringify(key)}.${suggest(key, known)}`)
        .join(KEY_SEPARATOR);
    }
    default:
      return undefined;
  }
}
