const QUOTED = /^(?:[“”„]([^“”„]*)[“”]|[‘‚](.*)[’‘])$/s;

/** What stands between the curly quotes that a word processor put in place of straight ones. */
export function insideCurlyQuotes(text: string): string | undefined {
  const [, double, single] = QUOTED.exec(text) ?? [];
  return double ?? (single?.includes("‘") ? undefined : single);
}

/** True where a comma, a colon or a `#` has cut such a quotation short. */
export const isCutQuotation = (text: string): boolean => /^(?:[“„][^“”]*|‘[^’]*)$/.test(text);
