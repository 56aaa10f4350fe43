import { redact as remove } from "@doubleblind/models";

/** Anything shorter is a placeholder, and removing it would mangle ordinary words. */
const SHORTEST_SECRET = 8;

/** Makes a function that removes the secrets from text, in the forms in which servers echo them. */
export function redactor(secrets: readonly string[]): (text: string) => string {
  const real = secrets.filter((secret) => secret.length >= SHORTEST_SECRET);
  return (text) => (real.length > 0 ? remove(text, real) : text);
}

/** A copy of plain data with `redact` applied to each of its strings. */
export function redactData(data: unknown, redact: (text: string) => string): unknown {
  if (typeof data === "string") return redact(data);
  if (Array.isArray(data)) return data.map((item) => redactData(item, redact));
  if (typeof data !== "object" || data === null) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [redact(key), redactData(value, redact)]),
  );
}
