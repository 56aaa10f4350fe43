import { InputError } from "@doubleblind/core";

export const isWebUrl = (text: string): boolean => /^https?:\/\//i.test(text) && URL.canParse(text);

/** The error does not repeat the text, which may hold a key. */
export function webUrl(text: string): URL {
  if (isWebUrl(text)) return new URL(text);
  throw new InputError('A target\'s URL must be a whole one, such as "http://localhost:3000".');
}

/** A route below a base URL, whose query is kept. */
export function below(base: URL, route: string): URL {
  const url = new URL(base);
  url.pathname = base.pathname.replace(/\/+$/, "") + route;
  return url;
}

export const lowerCased = <T>(headers: Readonly<Record<string, T>> = {}): Record<string, T> =>
  Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
