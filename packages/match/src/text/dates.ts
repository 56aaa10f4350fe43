import { ordinalKey } from "./numbers.js";
import { follows, isNumeric, reread, type Token } from "./token.js";
import { synonyms } from "./vocabulary.js";

export const MONTHS = synonyms(`
  january jan, february feb, march mar, april apr, may, june jun, july jul, august aug,
  september sep sept, october oct, november nov, december dec`);
export const IN_ORDER = [...new Set(MONTHS.values())];

interface WrittenDate {
  day?: Token | undefined;
  month: Token;
  year?: Token | undefined;
  /** How many tokens it was written in. */
  length: number;
}

function isDay(token: Token | undefined): token is Token {
  return isNumeric(token) && /^([1-9]|[12]\d|3[01])(st|nd|rd|th)?$/.test(token?.key ?? "");
}

export function isYear(token: Token | undefined): token is Token {
  return token?.kind === "number" && /^\d{4}$/.test(token.key);
}

function near(token: Token | undefined): Token | undefined {
  return token && /^(\.?,? ?|-)$/.test(token.gap) ? token : undefined;
}

function asMonth(token: Token | undefined, sure: boolean): Token | undefined {
  const name = token && MONTHS.get(token.word);
  if (!name) return undefined;
  // "14 may be right" holds no date.
  if (!token.capital && !sure && /^ma[ry]/.test(name)) return undefined;
  return reread(token, "month", name);
}

/** "1990-03-14", "14/3/1990" or "3/14/1990". "3/4/1990" could be either, and is left alone. */
function inDigits(tokens: readonly Token[], at: number): WrittenDate | undefined {
  const [a, b, c] = [tokens[at], tokens[at + 1], tokens[at + 2]];
  if (!a || !b || !c || !/^[-/]$/.test(b.gap) || c.gap !== b.gap) return undefined;
  const yearFirst = a.word.length === 4;
  if (!yearFirst && a.key !== b.key && Number(a.key) <= 12 && Number(b.key) <= 12) return undefined;
  const [day, month, year] = yearFirst ? [c, b, a] : Number(a.key) > 12 ? [a, b, c] : [b, a, c];
  const name = IN_ORDER[Number(month.key) - 1];
  if (!name || !isDay(day) || !isYear(year)) return undefined;
  return { day, month: reread(month, "month", name), year, length: 3 };
}

function inWords(tokens: readonly Token[], at: number): WrittenDate | undefined {
  const first = tokens[at];
  const linked = /^(of|the)$/.test(tokens[at + 1]?.word ?? "");
  const length = linked ? 3 : 2;
  const second = near(tokens[at + length - 1]);
  const third = near(tokens[at + length]);
  const year = isYear(third) ? third : undefined;
  const dayFirst = isDay(first);
  const day = dayFirst ? first : second;
  const sure = year !== undefined || day?.kind === "ordinal" || isYear(second);
  const month = asMonth(dayFirst ? second : first, sure);
  if (!month || (dayFirst && !follows(second))) return undefined;
  if (isDay(day)) return { day, month, year, length: length + (year ? 1 : 0) };
  return isYear(second) ? { month, year: second, length } : undefined;
}

/** Rewrites each date as day, month, year, so that "March 3" and "March 1990" are runs of it. */
export function orderDates(tokens: readonly Token[]): Token[] {
  const ordered: Token[] = [];
  for (let at = 0, token = tokens[0]; token; token = tokens[at]) {
    const possible = isNumeric(token) || MONTHS.has(token.word);
    const date = possible ? (inDigits(tokens, at) ?? inWords(tokens, at)) : undefined;
    if (date) {
      const day =
        date.day && reread(date.day, "ordinal", ordinalKey(Number.parseInt(date.day.key, 10)));
      let gap = token.gap;
      for (const part of [day, date.month, date.year]) {
        if (!part) continue;
        ordered.push({ ...part, gap });
        gap = " ";
      }
    } else {
      ordered.push(token);
    }
    at += date?.length ?? 1;
  }
  return ordered;
}
