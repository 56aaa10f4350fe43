import type { Fact, MemoryScenario } from "./scenario.js";
import { dayOf, isoTime, timeAfter } from "./time.js";

const PAUSE = "1 minute";
const FOUR_DIGIT_YEAR = /^\d{4}-/;

const cache = new WeakMap<MemoryScenario, string[]>();

/** When each message is sent. It is empty without `start`, and ends early if it passes the year 9999. */
export function messageTimes(scenario: MemoryScenario): readonly string[] {
  const known = cache.get(scenario);
  if (known) return known;

  const times: string[] = [];
  cache.set(scenario, times);
  if (scenario.start === undefined) return times;
  for (const { after } of scenario.schedule) {
    const previous = times.at(-1);
    const time = timeAfter(previous ?? scenario.start, after ?? (previous ? PAUSE : ""));
    if (!FOUR_DIGIT_YEAR.test(time)) break;
    times.push(time);
  }
  return times;
}

/** When message `turn` is sent, if the clock is on. */
export const timeAt = (scenario: MemoryScenario, turn: number): string | undefined =>
  messageTimes(scenario)[turn - 1];

/** When the searches and probes that follow message `turn` are sent: no time passes for them. */
export const probeTime = (
  scenario: MemoryScenario,
  turn = scenario.schedule.length,
): string | undefined => timeAt(scenario, turn) ?? (scenario.start && isoTime(scenario.start));

/** Whether the fact's last day is over by message `turn`. */
export function hasExpired(
  scenario: MemoryScenario,
  { until }: Fact,
  turn = scenario.schedule.length,
): boolean {
  const now = until && probeTime(scenario, turn);
  return until !== undefined && now !== undefined && dayOf(now) > dayOf(until);
}
