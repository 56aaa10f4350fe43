import type { Random } from "@doubleblind/core/internal";
import { timeAfter } from "@doubleblind/core/internal";
import { type Length, sessionBreaks } from "../schedule.js";

const HOUR = 60;
const DAY = 24 * HOUR;
const EPOCH = "2026-01-05T00:00:00Z";
const LONG_DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

function duration(minutes: number): string {
  const parts = {
    day: Math.floor(minutes / DAY),
    hour: Math.floor((minutes % DAY) / HOUR),
    minute: minutes % HOUR,
  };
  return Object.entries(parts)
    .filter(([, count]) => count > 0)
    .map(([unit, count]) => `${count} ${unit}${count === 1 ? "" : "s"}`)
    .join(" ");
}

/** When each message of a life is sent. Days count from 0, the day of the first message. */
export class Calendar {
  readonly #midnight: string;
  /** Each message's time, in minutes from that midnight. */
  readonly #minutes: number[] = [];

  constructor(length: Length, days: number, random: Random) {
    const { messages, sessions } = length;
    const { opens } = sessionBreaks(length);
    this.#midnight = timeAfter(EPOCH, `${random.int(0, 300)} days`);

    let [session, minute] = [0, random.int(8, 11) * HOUR];
    for (let at = 1; at <= messages; at++) {
      if (opens.has(at)) {
        const isLast = ++session === sessions - 1;
        const share = isLast ? 1 : (session + random.next() * 0.8 - 0.4) / (sessions - 1);
        const wanted = Math.round(share * (days - 1)) * DAY + random.int(8 * HOUR, 21 * HOUR);
        const latest = days * DAY - 1 - (messages - at);
        minute = Math.max(minute, Math.min(wanted, latest));
      }
      this.#minutes.push(minute++);
    }
  }

  get start(): string {
    return timeAfter(this.#midnight, `${this.#minute(1)} minutes`);
  }

  get lastDay(): number {
    return this.dayOf(this.#minutes.length);
  }

  dayOf(at: number): number {
    return Math.floor(this.#minute(at) / DAY);
  }

  /** The pause before message `at`, as a step's `after`. */
  pauseBefore(at: number): string {
    return duration(this.#minute(at) - this.#minute(at - 1));
  }

  /** A day as `2026-03-02`. */
  iso(day: number): string {
    return this.#date(day).toISOString().slice(0, 10);
  }

  /** A day as `2 March 2026`. */
  written(day: number): string {
    return LONG_DATE.format(this.#date(day));
  }

  #date(day: number): Date {
    return new Date(Date.parse(this.#midnight) + day * DAY * 60_000);
  }

  #minute(at: number): number {
    return this.#minutes[at - 1] ?? 0;
  }
}
