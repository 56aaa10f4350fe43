import { InputError } from "@doubleblind/core";
import { credentialsIn, redact } from "@doubleblind/models";

export const REDACTED = "[redacted]";

/** A URL as it may be logged, and the parts of it that may not. */
export function publicUrl(text: string): { url: string; secrets: string[] } {
  if (!URL.canParse(text) || !/^https?:/i.test(text)) {
    throw new InputError("An endpoint must be a URL that starts with http:// or https://.");
  }
  const url = new URL(text);
  const { protocol, host, pathname, username, password, searchParams } = url;
  // In "?KEY", the name is all there is.
  const queried = [...searchParams].map(([name, value]) => value || name);
  const secrets = [username, password, ...queried].filter(Boolean);
  const credentials = credentialsIn(url);
  if (secrets.length + credentials.length === 0) return { url: text, secrets };

  const inPath = credentialsIn(new URL(`${protocol}//${host}${pathname}`));
  return {
    url: `${protocol}//${host}${redact(pathname, inPath)}${secrets.length > 0 ? `?${REDACTED}` : ""}`,
    secrets: [...secrets, ...credentials],
  };
}
