import { randomUUID } from "node:crypto";

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
/** Stands before the digits of a long number while they pass through JSON as text. */
const MARK = randomUUID();

const isLong = (token: string): boolean =>
  /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));

/** `JSON.parse`, except that an integer which it would round, such as a 64-bit id, goes to `long`. */
export function parseExact(text: string, long: (digits: string) => unknown = String): unknown {
  const rounded: unknown = JSON.parse(text);
  if (!/(?<![\d."])\d{16}/.test(text)) return rounded;
  const marked = text.replace(STRING_OR_NUMBER, (token) =>
    isLong(token) ? `"${MARK}${token}"` : token,
  );
  return JSON.parse(marked, (_, value: unknown) =>
    typeof value === "string" && value.startsWith(MARK) ? long(value.slice(MARK.length)) : value,
  );
}

const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, "g");

/** `JSON.stringify`, with a bigint written as a number. */
export const stringifyExact = (data: unknown): string | undefined =>
  JSON.stringify(data, (_, value: unknown) =>
    typeof value === "bigint" ? `${MARK}${value}` : value,
  )?.replace(MARKED, "$1");
