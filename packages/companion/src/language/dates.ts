import { digits, NUMBER } from "./numbers.js";

const DAY = 86_400_000;
const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );
const WEEKDAYS = "sunday monday tuesday wednesday thursday friday saturday".split(" ");
const DAYS_IN = new Map(Object.entries({ day: 1, week: 7, fortnight: 14, month: 30, year: 365 }));

const MONTH = `(?<month>${MONTHS.join("|")})`;
const DAY_OF_MONTH = "(?<day>\\d\\d?)(?:st|nd|rd|th)?";
const YEAR = "(?:,? (?<year>\\d{4}))?";
const UNIT = `(?<unit>${[...DAYS_IN.keys()].join("|")})s?`;
const SPAN = `(?<count>an?|${NUMBER}) ${UNIT}`;
const PAST_TENSE = /\b(?:was|were|went|had|did|got|took|met|saw|began|\w{2,}[^e]ed)\b/i;

type Parts = Partial<Record<string, string>>;
/** Gives a time in milliseconds. `way` is 1 for a sentence about what is to come, and otherwise -1. */
type Resolver = (parts: Parts, today: Date, way: number) => number;

const shifted = (today: Date, days: number): number => today.getTime() + days * DAY;
const lengthOf = ({ count = "a", unit = "" }: Parts): number =>
  (DAYS_IN.get(unit) ?? 0) * (/^an?$/.test(count) ? 1 : Number(digits(count)));
const wayOf = ({ which }: Parts, way: number): number =>
  which === "last" ? -1 : which === "next" ? 1 : way;

const calendar: Resolver = ({ day, month = "", year }, today, way) => {
  const inYear = (one: number): number => Date.UTC(one, MONTHS.indexOf(month), Number(day));
  if (year) return inYear(Number(year));
  const thisYear = inYear(today.getUTCFullYear());
  return (thisYear - today.getTime()) * way >= 0 ? thisYear : inYear(today.getUTCFullYear() + way);
};

const weekday: Resolver = (parts, today, usual) => {
  const way = wayOf(parts, usual);
  const ahead = (WEEKDAYS.indexOf(parts.weekday ?? "") - today.getUTCDay()) * way;
  return shifted(today, way * ((ahead + 7) % 7 || 7));
};

const TABLE: [pattern: string, resolve: Resolver][] = [
  [`${DAY_OF_MONTH} (?:of )?${MONTH}${YEAR}`, calendar],
  [`${MONTH} ${DAY_OF_MONTH}${YEAR}`, calendar],
  ["the day before yesterday", (_, today) => shifted(today, -2)],
  ["the day after tomorrow", (_, today) => shifted(today, 2)],
  ["yesterday|last night", (_, today) => shifted(today, -1)],
  ["tomorrow", (_, today) => shifted(today, 1)],
  ["today|tonight|this (?:morning|afternoon|evening)", (_, today) => shifted(today, 0)],
  [`${SPAN} ago`, (parts, today) => shifted(today, -lengthOf(parts))],
  [`in ${SPAN}`, (parts, today) => shifted(today, lengthOf(parts))],
  [`(?<which>last|next|this|on|until) (?<weekday>${WEEKDAYS.join("|")})`, weekday],
  [
    `(?<which>last|next) ${UNIT}`,
    (parts, today) => shifted(today, wayOf(parts, 0) * lengthOf(parts)),
  ],
];
const RULES = TABLE.map(([pattern, resolve]) => ({
  pattern: new RegExp(`\\b(?:${pattern})\\b`),
  resolve,
}));

/** The date that a sentence speaks of, when it is said on `today`. Both are as in 2026-03-02. */
export function dateIn(sentence: string, today: string): string | undefined {
  const text = sentence.toLowerCase();
  // Of "from 3 May until 9 May", it is the end that matters.
  const end = /\b(?:until|till) .*/.exec(text)?.[0];
  const way = !end && PAST_TENSE.test(text) ? -1 : 1;
  for (const { pattern, resolve } of RULES) {
    const match = pattern.exec(end ?? text);
    if (match)
      return new Date(resolve(match.groups ?? {}, new Date(today), way)).toJSON()?.slice(0, 10);
  }
  return undefined;
}

const LONG_DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** "1 March 2026, 3 weeks ago". */
export function describeDate(date: string, today: string): string {
  const days = (Date.parse(date) - Date.parse(today)) / DAY;
  const relative = new Intl.RelativeTimeFormat("en", { numeric: days === 0 ? "auto" : "always" });
  const distance =
    days && days % 7 === 0 ? relative.format(days / 7, "week") : relative.format(days, "day");
  return `${LONG_DATE.format(new Date(date))}, ${distance}`;
}
