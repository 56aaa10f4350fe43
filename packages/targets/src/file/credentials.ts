import { credentialsIn } from "@doubleblind/models";
import { isRecord } from "../http/paths.js";

/** Credentials that are written in the file itself, wherever a field's name gives them away. */
export function credentialsOf(value: unknown, key: string): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => credentialsOf(item, ""));
  if (isRecord(value)) {
    // In these, `key` and `token` are paths into an answer.
    const inner = Object.entries(value).filter(
      ([name]) =>
        !["key", "keep", "examiner", "cookies"].includes(name) ||
        ["body", "form", "headers"].includes(key),
    );
    return inner.flatMap(([name, item]) => credentialsOf(item, name));
  }
  if (typeof value !== "string") return [];
  const url = /^(embeddingU|u)rl$/.test(key)
    ? URL.canParse(value, "http://localhost") && new URL(value, "http://localhost")
    : false;
  return credentialsIn(url || undefined, { [key]: value }).filter((found) => !found.includes("{{"));
}
