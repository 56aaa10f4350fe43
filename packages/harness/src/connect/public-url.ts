import { InputError } from "@doubleblind/core";
import { credentialsIn } from "@doubleblind/models";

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
  if (secrets.length === 0) return { url: text, secrets };

  return {
    url: `${protocol}//${host}${pathname}?${REDACTED}`,
    secrets: [...secrets, ...credentialsIn(url)],
  };
}
