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

/** A date that gives no year is that day of any. */
export const isSameDay = (a: WrittenDay, b: WrittenDay): boolean =>
  a.day === b.day && a.month === b.month && (a.year ?? b.year) === (b.year ?? a.year);

const DAYS_AWAY: readonly [words: RegExp, days: number][] = [
  [/before yesterday/, -2],
  [/after tomorrow/, 2],
  [/yesterday|last night/, -1],
  [/tomorrow/, 1],
  [/today|tonight|this (?:morning|afternoon|evening)/, 0],
];

function daysAway(words: string): number | undefined {
  const named = DAYS_AWAY.find(([pattern]) => pattern.test(words))?.[1];
  if (named !== undefined || !/\bdays?\b/.test(words) || /few|couple/.test(words)) return named;
  const count = Number(read(words).tokens.find(({ kind }) => kind === "number")?.key ?? 1);
  return words.endsWith("ago") ? -count : count;
}

/** The date that a relative time means when it is said at `time`. Nothing, if it is vague, as "last week" is. */
export function dayMeant(words: string, time: string): string | undefined {
  const days = daysAway(words.toLowerCase());
  if (days === undefined) return undefined;
  const day = new Date(time.slice(0, 10));
  day.setUTCDate(day.getUTCDate() + days);
  return day.toJSON()?.slice(0, 10);
}

/** Whether a text has a date, a day of the week, a length of time, or a word such as "tomorrow". */
export const speaksOfTime = (text: string): boolean =>
  relativeTimes(text).length > 0 || NAMED.test(text) || datesIn(text).length > 0;
