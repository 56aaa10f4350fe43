import { situationAt } from "@doubleblind/core/internal";
import type { CheckInput } from "../check.js";
import type { Scoring } from "../kind.js";
import { callsIn } from "../transcript/calls.js";
import { goalReached } from "./goal-reached.js";
import { noFalseClaim } from "./no-false-claim.js";
import { noRepeatedQuestion } from "./no-repeated-question.js";
import { toolCalls } from "./tool-calls.js";

export const task: Scoring<CheckInput<"task">> = {
  checks: [toolCalls, goalReached, noRepeatedQuestion, noFalseClaim],
  weight: 1,
  thresholds: [],
  // The turn of an expectation is only where it was met or broken.
  rowsBySubject: true,
  persona: ({ persona }) => persona.name,
  truth({ scenario, turns }, turn) {
    const { goal, details, events } = situationAt(scenario, turn);
    return {
      goal,
      knows: Object.fromEntries(details.map(({ key, value }) => [key, value])),
      news: events.map(({ news }) => news),
      calls: callsIn(turns.slice(0, turn)),
    };
  },
};
