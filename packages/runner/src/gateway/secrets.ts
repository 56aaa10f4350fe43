import { redact as remove } from "@doubleblind/models";
import type { DriveOptions } from "../options.js";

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

/** A redactor for the target's answers. It warns once of each secret, since scores may change. */
export function answerRedactor({
  secrets = [],
  env = {},
  onWarning,
}: Pick<DriveOptions, "secrets" | "env" | "onWarning">): (text: string) => string {
  const redact = redactor(secrets);
  const unseen = new Set(secrets);
  return (text) => {
    const clean = redact(text);
    if (clean === text) return text;
    for (const secret of unseen) {
      if (redactor([secret])(text) === text) continue;
      unseen.delete(secret);
      const names = Object.keys(env).filter((name) => env[name]?.trim() === secret);
      const what = names.length > 0 ? `the value of ${names.join(" and ")}` : "a credential";
      const cure = names[0]
        ? `If it is no secret, add \`notSecret: [${names[0]}]\` to the target file.`
        : "If it is no secret, choose a value that the target does not say.";
      onWarning?.(
        `The target's answer holds ${what}, which counts as a secret, so it is logged and scored as "[redacted]". ${cure}`,
      );
    }
    return clean;
  };
}
