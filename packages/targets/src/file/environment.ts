import type { Problem } from "@doubleblind/core";
import { isRecord } from "../http/paths.js";
import { escapeTemplate, percentEncoded } from "../http/templates.js";
import { isOrdinary } from "./ordinary-values.js";

export type Environment = Readonly<Record<string, string | undefined>>;

const VARIABLE = /\$\$\{|\$\{(\w+)(?::-([^}]*))?\}/g;
const SHORTEST_PART = 12;
const TEMPLATES: readonly PropertyKey[] = ["headers", "body", "form", "metadata"];

/** The words that introduce a variable in a text, such as "Bearer " or "key=". */
const leadIn = (before: string): string => before.slice(-40).replace(/.*[?&]/s, "");

/** A server that echoes its request gives back a URL's path or query, and not the whole. */
function withParts(secret: string): string[] {
  if (!/^https?:\/\//i.test(secret) || !URL.canParse(secret)) return [secret];
  const { pathname, searchParams } = new URL(secret);
  const parts = [
    ...pathname.split("/"),
    ...[...searchParams].map(([name, value]) => value || name),
  ];
  return [secret, ...parts.filter((part) => part.length >= SHORTEST_PART && !isOrdinary(part, []))];
}

/** Replaces each `${NAME}` and `${NAME:-default}` in a file. `$${` is a plain `${`. */
export function fillEnvironment(
  file: unknown,
  env: Environment,
): { filled: unknown; secrets: string[]; problems: Problem[] } {
  const secrets: string[] = [];
  const problems: Problem[] = [];

  function fillText(text: string, path: readonly PropertyKey[], neighbour: unknown): string {
    const isTemplate = path.some((key) => TEMPLATES.includes(key));
    const isUrl = !isTemplate && path.at(-1) === "url";
    return text.replace(
      VARIABLE,
      (_, name: string | undefined, fallback: string | undefined, at: number) => {
        if (name === undefined) return "${";
        const value = Object.hasOwn(env, name) ? env[name] : undefined;
        if (!value) {
          const message = `${name} is not set. Set it in the environment or in .env.`;
          if (fallback === undefined) problems.push({ path, message });
          return fallback ?? "";
        }
        // Earlier in a URL, a variable may stand for several of its parts.
        const inQuery = text.slice(0, at).includes("?");
        const inUser =
          /^[a-z]+:\/\/[^/]*$/i.test(text.slice(0, at)) && /^[^/]*@/.test(text.slice(at));
        const labels = [name, ...path, leadIn(text.slice(0, at)), neighbour];
        const words = labels.filter((label) => typeof label === "string");
        if (inUser || !isOrdinary(value.trim(), words)) secrets.push(...withParts(value.trim()));
        if (isUrl && (inQuery || inUser)) return percentEncoded(value);
        if (path.includes("headers")) return escapeTemplate(value.trim());
        return isTemplate ? escapeTemplate(value) : value;
      },
    );
  }

  /** A `neighbour` may say what a value is: the flag before it, or the `name` beside a `value`. */
  function fill(value: unknown, path: readonly PropertyKey[], neighbour?: unknown): unknown {
    if (typeof value === "string") return fillText(value, path, neighbour);
    if (Array.isArray(value)) {
      return value.map((item, index) => fill(item, [...path, index], value[index - 1]));
    }
    if (!isRecord(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        key,
        fill(item, [...path, key], key === "value" && (value.name ?? value.key)),
      ]),
    );
  }

  return { filled: fill(file, []), secrets, problems };
}
