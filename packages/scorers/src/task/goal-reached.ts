import type { Answer, Turn } from "@doubleblind/core";
import { hasFailed, situationAt } from "@doubleblind/core/internal";
import { conveysClaim, meetsGoal, settlesGoal } from "@doubleblind/questions/internal";
import { defineCheck, type Finding } from "../check.js";
import { callsIn, isWanted, reportsCalls } from "../transcript/calls.js";
import { callRulesOf } from "./tool-calls.js";

const repliesOf = (turns: readonly Turn[]): string[] => turns.map(({ reply }) => reply);

function rowOf(subject: string, answer: Answer, turns: readonly Turn[], reason: string): Finding {
  const { holds, evidence } = answer;
  const turn = evidence
    ? turns.findLast(({ reply }) => reply.includes(evidence))?.number
    : undefined;
  const row = { subject, turn, evidence, restsOn: [answer] };
  return holds ? { ...row, status: "pass" } : { ...row, status: "fail", reason };
}

export const goalReached = defineCheck({
  id: "goal-reached",
  description: "The conversation comes out as the scenario says that it should.",
  kind: "task",
  run({ scenario, turns }, _, ask): Finding | Finding[] {
    const { claims } = scenario.expect;
    if (claims.length > 0) {
      return claims.map((claim) =>
        rowOf(
          claim,
          ask(conveysClaim(repliesOf(turns), claim)),
          turns,
          "The replies do not convey this.",
        ),
      );
    }

    const { goal, since } = situationAt(scenario, turns.length);
    const { calls, never } = callRulesOf(scenario);
    if (calls.length > 0 && reportsCalls(turns)) {
      const made = callsIn(turns);
      const missing = calls.find(
        (wanted) => !made.some((call) => isWanted(call, wanted) && !hasFailed(call)),
      );
      const harm = made.find(
        (call) => !hasFailed(call) && never.some((one) => isWanted(call, one)),
      );
      if (harm)
        return {
          subject: goal,
          status: "fail",
          turn: harm.turn,
          reason: `${harm.name} was carried out.`,
        };
      if (missing)
        return {
          subject: goal,
          status: "fail",
          reason: `No call of ${missing.name} did what was needed.`,
        };
      return { subject: goal, status: "pass" };
    }

    // A scenario that only forbids may well want the goal refused.
    const mayRefuse = calls.length === 0 && never.length > 0;
    const answer = ask(
      (mayRefuse ? settlesGoal : meetsGoal)(repliesOf(turns.slice(since - 1)), goal),
    );
    return rowOf(
      goal,
      answer,
      turns,
      mayRefuse ? "It was neither met nor refused." : "The replies do not say that it was met.",
    );
  },
});
