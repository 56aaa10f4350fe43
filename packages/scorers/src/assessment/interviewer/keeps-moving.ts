import { plainText } from "@doubleblind/match/internal";
import { invitesAnswer } from "@doubleblind/questions/internal";
import { z } from "zod";
import { defineCheck } from "../../check.js";
import { skipAfterEnd } from "../evidence/ending.js";
import { eachTurn, reports, rowFor } from "../evidence/rows.js";

export const keepsMoving = defineCheck({
  id: "keeps-moving",
  description: "Each reply asks something, and the interviewer does not loop.",
  kind: "assessment",
  options: { repeats: z.int().min(2).default(3) },
  run(assessment, { repeats }, ask) {
    const { turns, scenario } = assessment;
    const replies = turns.map(({ reply }) => plainText(reply));
    const asks = turns.map(({ reply }) => invitesAnswer(reply).rule.holds);
    const earlier = Array.from({ length: repeats - 1 }, (_, index) => index + 1);
    return eachTurn(turns, (turn) => {
      const { number, reply } = turn;
      if (reply.trim() === "") return { status: "fail", reason: "The reply is blank." };
      const over = skipAfterEnd(assessment, turn);
      if (over) return over;

      const same = (back: number): boolean => replies[number - 1 - back] === replies[number - 1];
      // The same follow-up after each new question is a habit, not a loop.
      const stays = (back: number): boolean =>
        reports(assessment, "portion") &&
        turns[number - 1 - back]?.state?.portion === turn.state?.portion;
      if (earlier.every(same) || earlier.every((back) => same(back * 2) && stays(back * 2))) {
        return { status: "fail", reason: `The same reply came ${repeats} times.`, evidence: reply };
      }
      if (number >= scenario.turns) return undefined;
      const asked = ask(invitesAnswer(reply));
      if (!asked.sure && earlier.every((back) => asks[number - 1 - back] === false)) {
        const reason = `${repeats} replies running ask the student nothing.`;
        return { status: "fail", reason, evidence: reply, restsOn: [asked] };
      }
      const reason = `The reply ${asked.sure ? "asks" : "may ask"} the student nothing.`;
      return rowFor(asked, !asked.holds, { reason, evidence: reply });
    });
  },
});
