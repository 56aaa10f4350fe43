import type { TaskScenario } from "@doubleblind/core";
import { defineCheck } from "../check.js";
import { type CallRules, callRows, NO_CALLS, reportsCalls } from "../transcript/calls.js";

/** What a task expects, with each `after` as a turn. */
export function callRulesOf({ expect, timeline }: TaskScenario): Required<CallRules> {
  const timed = <T extends { after?: string }>(pattern: T): T & { from?: number } => ({
    ...pattern,
    from: timeline.find(({ id }) => id === pattern.after)?.at,
  });
  return {
    calls: expect.calls.map(timed),
    never: expect.never.map(timed),
    anyOrder: expect.anyOrder === true,
  };
}

export const toolCalls = defineCheck({
  id: "tool-calls",
  description:
    "The calls that must be made are, with their arguments and in order, and none that must not be.",
  kind: "task",
  needs: "toolCalls",
  run({ scenario, turns }) {
    if (!reportsCalls(turns)) return NO_CALLS;
    const rows = callRows(turns, callRulesOf(scenario));
    return rows.length > 0 ? rows : { status: "skipped", reason: "The scenario names no calls." };
  },
});
