import { agendaAt } from "@doubleblind/core/internal";
import { datesIn, plainText, relativeTimes } from "@doubleblind/match/internal";
import { untoldEnd } from "../fact-wording.js";
import type { Guard } from "./guard.js";

/** With a clock, "yesterday" is a date that a probe may ask for, and a plan must say when it ends. */
export const missingTimes: Guard = (draft, { scenario, turn }) => {
  if (scenario.start === undefined) return [];
  const { news, facts } = agendaAt(scenario, turn);
  const due = [...[...news, ...facts].map(({ say }) => say), ...facts.map(untoldEnd)].join("; ");
  const given = datesIn(draft);
  const missing = [
    ...relativeTimes(due).filter((words) => !plainText(draft).includes(plainText(words))),
    ...datesIn(due)
      .filter(({ day, month }) => !given.some((one) => one.day === day && one.month === month))
      .map(({ evidence }) => evidence),
  ];
  return [...new Set(missing)].map((words) => ({
    guard: "missing-time",
    reason: `Keep the words "${words}".`,
  }));
};
