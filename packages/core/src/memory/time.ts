import { z } from "zod";

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;

const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(?:\.\d+)? ?(Z|[+-]\d\d:?\d\d)?)?$/;

/** What a clock on the wall shows, as if in UTC, and its zone. "Yesterday" depends on the wall. */
interface WallTime {
  wall: Date;
  zone: string;
}

function wallTime(time: string): WallTime {
  // Noon is the same day almost anywhere.
  const [, day, minute = "12:00", second = ":00", zone = "Z"] = TIME.exec(time) ?? [];
  return {
    wall: new Date(`${day}T${minute}${second}Z`),
    zone: zone.replace(/(\d\d)(\d\d)/, "$1:$2"),
  };
}

const written = ({ wall, zone }: WallTime): string => wall.toISOString().replace(/\.\d+Z$/, zone);

/** A time as targets get it: in full, and in the zone that it was written in. */
export const isoTime = (time: string): string => written(wallTime(time));

/** The date of a time, in its own zone. */
export const dayOf = (time: string): string => time.slice(0, 10);

/** The number of midnights between two times. */
export const daysBetween = (from: string, to: string): number =>
  (Date.parse(dayOf(to)) - Date.parse(dayOf(from))) / DAY;

// Date takes 30 February for 2 March.
const isTime = (time: string): boolean =>
  wallTime(time).wall.toJSON()?.startsWith(dayOf(time)) && !Number.isNaN(Date.parse(isoTime(time)));

const timeText = (example: string) =>
  z.preprocess(
    (input) => (input instanceof Date ? input.toJSON() : input),
    z
      .string()
      .trim()
      .refine(isTime, { message: `must be a date such as ${example}`, abort: true }),
  );

export const timeSchema = timeText("2026-03-02, or a time such as 2026-03-02T09:00:00Z");
export const daySchema = timeText("2026-03-20");

const UNITS: Readonly<Record<string, { ms?: number; months?: number }>> = {
  second: { ms: 1000 },
  minute: { ms: MINUTE },
  hour: { ms: 60 * MINUTE },
  day: { ms: DAY },
  week: { ms: 7 * DAY },
  month: { months: 1 },
  year: { months: 12 },
};
const PART = `(\\d{1,4}|an?) ?(${Object.keys(UNITS).join("|")})s?`;
const PARTS = new RegExp(PART, "gi");
const DURATION = new RegExp(`^${PART}(,? (and )?${PART})*$`, "i");
const NOT_A_DURATION = `must be a length of time in whole units, such as "3 weeks" or "1 day 4 hours"`;

export const durationSchema = z
  .string({ error: NOT_A_DURATION })
  .trim()
  .refine((text) => DURATION.test(text), NOT_A_DURATION);

function addMonths(wall: Date, months: number): void {
  const day = wall.getUTCDate();
  wall.setUTCMonth(wall.getUTCMonth() + months);
  // A month after 31 January is the last of February.
  if (wall.getUTCDate() !== day) wall.setUTCDate(0);
}

/** The time that comes `duration` after another. */
export function timeAfter(time: string, duration: string): string {
  const { wall, zone } = wallTime(time);
  for (const [, count, unit = ""] of duration.matchAll(PARTS)) {
    const { ms = 0, months = 0 } = UNITS[unit.toLowerCase()] ?? {};
    const times = Number.isNaN(Number(count)) ? 1 : Number(count);
    addMonths(wall, months * times);
    wall.setTime(wall.getTime() + ms * times);
  }
  return written({ wall, zone });
}
