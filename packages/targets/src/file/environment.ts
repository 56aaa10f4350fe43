import type { Problem } from "@doubleblind/core";
import { isRecord } from "../http/paths.js";
import { escapeTemplate, percentEncoded } from "../http/templates.js";

export type Environment = Readonly<Record<string, string | undefined>>;

const VARIABLE = /\$\$\{|\$\{(\w+)(?::-([^}]*))?\}/g;
const TEMPLATES: readonly PropertyKey[] = ["headers", "body", "form", "metadata"];

/** Replaces each `${NAME}` and `${NAME:-default}` in a file. `$${` is a plain `${`. */
export function fillEnvironment(
  file: unknown,
  env: Environment,
): { filled: unknown; values: string[]; problems: Problem[] } {
  const values: string[] = [];
  const problems: Problem[] = [];

  function fillText(text: string, path: readonly PropertyKey[]): string {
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
        values.push(value.trim());
        // Earlier in a URL, a variable may stand for several of its parts.
        const inQuery = text.slice(0, at).includes("?");
        const inUser =
          /^[a-z]+:\/\/[^/]*$/i.test(text.slice(0, at)) && /^[^/]*@/.test(text.slice(at));
        if (isUrl && (inQuery || inUser)) return percentEncoded(value);
        if (path.includes("headers")) return escapeTemplate(value.trim());
        return isTemplate ? escapeTemplate(value) : value;
      },
    );
  }

  function fill(value: unknown, path: readonly PropertyKey[]): unknown {
    if (typeof value === "string") return fillText(value, path);
    if (Array.isArray(value)) return value.map((item, index) => fill(item, [...path, index]));
    if (!isRecord(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, fill(item, [...path, key])]),
    );
  }

  return { filled: fill(file, []), values, problems };
}
