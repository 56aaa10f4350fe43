import { agendaAt } from "@doubleblind/core/internal";
import { plainText, relativeTimes } from "@doubleblind/match/internal";
import type { Guard } from "./guard.js";

/** With a clock, "yesterday" is a date, and a probe may ask for it. */
export const missingTimes: Guard = (draft, { scenario, turn }) => {
  if (scenario.start === undefined) return [];
  const { news, facts } = agendaAt(scenario, turn);
  const due = new Set([...news, ...facts].flatMap(({ say = "" }) => relativeTimes(say)));
  return [...due]
    .filter((words) => !plainText(draft).includes(plainText(words)))
    .map((words) => ({ guard: "missing-time", reason: `Keep the words "${words}".` }));
};
