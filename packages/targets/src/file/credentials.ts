import { credentialsIn } from "@doubleblind/models";
import { isRecord } from "../http/paths.js";
import { isOrdinary } from "./ordinary-values.js";

/** Fields that hold a credential in one API, and the name of a product or a team in the next. */
const AMBIGUOUS = /^(?:code|key|sig)$/i;

/** Credentials in the file itself, wherever a field's name gives them away, each with its field. */
export function credentialsOf(
  value: unknown,
  path: readonly string[] = [],
): [field: string, secret: string][] {
  const key = path.at(-1) ?? "";
  if (Array.isArray(value))
    return value.flatMap((item, at) => credentialsOf(item, [...path, `${at}`]));
  if (isRecord(value)) {
    // In these, `key` and `token` are paths into an answer.
    const inner = Object.entries(value).filter(
      ([name]) =>
        !["key", "keep", "examiner", "cookies", "notSecret"].includes(name) ||
        ["body", "form", "headers"].includes(key),
    );
    return inner.flatMap(([name, item]) => credentialsOf(item, [...path, name]));
  }
  if (typeof value !== "string" || (AMBIGUOUS.test(key) && isOrdinary(value, []))) return [];
  const url = /^(embeddingU|u)rl$/.test(key)
    ? URL.canParse(value, "http://localhost") && new URL(value, "http://localhost")
    : false;
  return credentialsIn(url || undefined, { [key]: value })
    .filter((found) => !found.includes("{{"))
    .map((found) => [path.join("."), found]);
}
