import { IN_ORDER, isYear } from "../text/dates.js";
import { read } from "../text/passage.js";

const WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day";
const COUNT =
  "(?:\\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|a (?:few|couple of))";
const UNIT = "(?:day|week|fortnight|month|year)";
const SPAN = `${COUNT} ${UNIT}s?`;

const RELATIVE = new RegExp(
  `\\b(?:${[
    "the day (?:before yesterday|after tomorrow)",
    "yesterday|tomorrow|today|tonight",
    `(?:last|next|this) (?:night|morning|afternoon|evening|weekend|${UNIT}|${WEEKDAY})`,
    `${SPAN} ago`,
    `in ${SPAN}`,
    `on ${WEEKDAY}`,
  ].join("|")})\\b`,
  "gi",
);
const NAMED = new RegExp(`\\b(?:${SPAN}|${WEEKDAY})\\b`, "i");

/** The words that mean another time on another day, such as "yesterday" and "two weeks ago". */
export const relativeTimes = (text: string): string[] => text.match(RELATIVE) ?? [];

/** A date as a text gives it. Months count from 1. */
export interface WrittenDay {
  day: number;
  month: number;
  year?: number;
  evidence: string;
}

/** The days of the calendar that a text names, in any of the usual forms. */
export function datesIn(text: string): WrittenDay[] {
  const { tokens } = read(text.replace(/(?<=\d{4}-\d\d-\d\d)T/g, " "));
  return tokens.flatMap((month, at) => {
    const [day, next] = [tokens[at - 1], tokens[at + 1]];
    if (month.kind !== "month" || day?.kind !== "ordinal") return [];
    const year = isYear(next) ? next : undefined;
    const parts = [day, month, year ?? month];
    return {
      day: Number.parseInt(day.key, 10),
      month: IN_ORDER.indexOf(month.key) + 1,
      year: year && Number(year.key),
      evidence: text.slice(
        Math.min(...parts.map(({ start }) => start)),
        Math.max(...parts.map(({ end }) => end)),
      ),
    };
  });
}

/** Whether a text has a date, a day of the week, a length of time, or a word such as "tomorrow". */
export const speaksOfTime = (text: string): boolean =>
  relativeTimes(text).length > 0 || NAMED.test(text) || datesIn(text).length > 0;
