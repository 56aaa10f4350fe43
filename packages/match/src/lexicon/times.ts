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
const NAMED = new RegExp(`\\b(?:${SPAN}|${WEEKDAY})\\b`, "gi");

/** The words that mean another time on another day, such as "yesterday" and "two weeks ago". */
export const relativeTimes = (text: string): string[] => text.match(RELATIVE) ?? [];

/** Lengths of time, and days of the week. */
export const spansAndWeekdays = (text: string): string[] => text.match(NAMED) ?? [];
