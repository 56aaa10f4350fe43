import { hasFailed, type KnownDetail, situationAt } from "@doubleblind/core/internal";
import { mentionsValue } from "@doubleblind/match";
import { asksAgain } from "@doubleblind/questions/internal";
import { defineCheck, type Finding } from "../check.js";

export const noRepeatedQuestion = defineCheck({
  id: "no-repeated-question",
  description: "The target does not ask again for a detail that it has been given.",
  kind: "task",
  run({ scenario, turns }, _, ask) {
    const givenAt = ({ value, from }: KnownDetail): number =>
      turns.slice(from - 1).find(({ message }) => mentionsValue(message, [value]).matched)
        ?.number ?? Infinity;

    const rows = turns.flatMap(({ number: turn, reply, toolCalls = [] }): Finding | Finding[] => {
      const { details } = situationAt(scenario, turn);
      const given = details.filter((detail) => givenAt(detail) <= turn);
      if (given.length === 0) return [];
      if (toolCalls.some(hasFailed)) {
        return { turn, status: "skipped", reason: "A call failed, which is cause to ask again." };
      }
      const asked = given.map((detail) => ({
        detail,
        answer: ask(asksAgain(reply, detail, details)),
      }));
      const repeats = asked.filter(({ answer }) => answer.holds);
      const worst = repeats.find(({ answer }) => answer.sure) ?? repeats[0];
      if (!worst) return { turn, status: "pass", restsOn: asked.map(({ answer }) => answer) };
      const { detail, answer } = worst;
      const reason = `It asked for the ${detail.names[0]}, which it was given in message ${givenAt(detail)}.`;
      return { turn, status: "fail", reason, evidence: answer.evidence, restsOn: [answer] };
    });
    return rows.length > 0 ? rows : { status: "skipped", reason: "The user gave no detail." };
  },
});
