import { InputError } from "@doubleblind/core";

export const REDACTED = "[redacted]";

/** A URL as it may be logged, and the parts of it that may not. */
export function publicUrl(text: string): { url: string; secrets: string[] } {
  if (!URL.canParse(text) || !/^https?:/i.test(text)) {
    throw new InputError("An endpoint must be a URL that starts with http:// or https://.");
  }
  const { protocol, host, pathname, username, password, searchParams } = new URL(text);
  const secrets = [username, password, ...searchParams.values()].filter(Boolean);
  if (secrets.length === 0) return { url: text, secrets };
  const basic = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64");
  return { url: `${protocol}//${host}${pathname}?${REDACTED}`, secrets: [...secrets, basic] };
}
