import { criteriaOf } from "@doubleblind/questions/internal";
import { defineCheck, type Finding } from "../../check.js";
import { MIX_UP, portionMixUp } from "../evidence/portion-mix-up.js";
import { eachTurn, noState } from "../evidence/rows.js";

const unknown = (what: string, id: string): Finding => ({
  subject: id,
  status: "fail",
  reason: `The state names a ${what} that the topic does not have.`,
  evidence: id,
});

export const stateConsistency = defineCheck({
  id: "state-consistency",
  description: "The state names real portions and criteria, and moves on when it says it will.",
  kind: "assessment",
  needs: "state.criteria",
  run(assessment) {
    const {
      scenario: { topic },
      turns,
    } = assessment;
    const mixedUp = portionMixUp(assessment).turn?.number;
    if (!turns.some(({ state }) => state)) return noState();
    const portions = topic.portions.map(({ id }) => id);
    const criteria = new Set(criteriaOf(topic).map(({ id }) => id));
    return eachTurn(turns, ({ number, state }) => {
      if (!state) return noState();
      const { portion, advance } = state;
      const rows = Object.keys(state.criteria ?? {})
        .filter((id) => !criteria.has(id))
        .map((id) => unknown("criterion", id));
      if (portion === undefined) return rows;
      if (!portions.includes(portion)) return [unknown("portion", portion), ...rows];
      if (number === mixedUp)
        rows.push({ subject: portion, status: "warn", reason: MIX_UP, evidence: portion });
      if (
        !mixedUp &&
        advance &&
        portion !== portions.at(-1) &&
        turns[number]?.state?.portion === portion
      ) {
        const reason = "The state said that it would move on, and the next turn stayed.";
        rows.push({ subject: portion, status: "warn", reason, evidence: portion });
      }
      return rows;
    });
  },
});
