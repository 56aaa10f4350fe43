import type { CheckResult, CustomProbe, MemoryScenario } from "@doubleblind/core";
import {
  daysBetween,
  factAt,
  forgottenAt,
  hasExpired,
  probeTime,
  timeAt,
} from "@doubleblind/core/internal";
import { datesIn, relativeTimes, speaksOfTime } from "@doubleblind/match/internal";
import type { CheckInput } from "../../check.js";

export const NO_CLOCK = "It needs the clock, and the target does not say that it takes sentAt.";

/** Why the target need not hold a fact just after message `turn`, if it need not. */
export function excuseFor(
  { scenario, clock }: CheckInput<"memory">,
  key: string,
  turn = scenario.schedule.length,
): string | undefined {
  const request = forgottenAt(scenario).get(key);
  if (request !== undefined && request <= turn)
    return `Turn ${request} asked to have it forgotten.`;
  const fact = factAt(scenario, key, turn);
  if (!fact || scenario.start === undefined) return undefined;
  if (hasExpired(scenario, fact, turn)) return `It ended on ${fact.until}.`;
  const workedOut =
    fact.implied && speaksOfTime(fact.value) && relativeTimes(fact.say ?? "").length > 0;
  return workedOut && !clock ? NO_CLOCK : undefined;
}

const LOOKS_BACK = /\b(?:yesterday|ago|last \w+)\b/i;

/** Whether a probe's answer turns on the date: it is a time that nobody said, or follows from one. */
export function needsClock(
  probe: CustomProbe,
  scenario: MemoryScenario,
  wasSaid: (value: string) => boolean,
): boolean {
  if (probe.clock !== undefined) return probe.clock;
  if (scenario.start === undefined && !scenario.history?.some(({ sentAt }) => sentAt)) return false;
  const { ask, expect = [], claim = "", uses = [], at = scenario.schedule.length } = probe;
  const isOver = (key: string): boolean => {
    const fact = factAt(scenario, key, at);
    return fact !== undefined && hasExpired(scenario, fact, at);
  };
  const isTime = (value: string): boolean => speaksOfTime(value) || /\b(?:19|20)\d\d\b/.test(value);
  return (
    uses.some(isOver) ||
    relativeTimes(ask).some((words) => LOOKS_BACK.test(words)) ||
    datesIn(`${ask}; ${claim}`).some(({ evidence }) => !wasSaid(evidence)) ||
    (expect.some(isTime) && !expect.some(wasSaid))
  );
}

/** How long before a question, asked just after message `at`, something was said. */
export function ageOf(
  scenario: MemoryScenario,
  said: number,
  at = scenario.schedule.length,
): CheckResult["age"] {
  // The history is one turn, however long it took.
  if (said === 0) return undefined;
  const [then, now] = [timeAt(scenario, said), probeTime(scenario, at)];
  return { messages: at - said, ...(then && now && { days: daysBetween(then, now) }) };
}
