import { plainText } from "@doubleblind/match/internal";
import { engages, invitesAnswer } from "@doubleblind/questions/internal";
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
    const invitations = turns.map(({ reply, message }) => invitesAnswer(reply, message));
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
      const asked = ask(invitesAnswer(reply, turn.message));
      const row = rowFor(asked, !asked.holds, {
        reason: "The reply asks the student nothing.",
        evidence: reply,
      });
      if (asked.holds || asked.sure || !engages(scenario.topic, turn)) return row;
      // A remark on the answer gives the student something to take up, unless nothing else comes.
      const before = earlier.flatMap((back) => invitations[number - 1 - back] ?? []).map(ask);
      if (before.length < earlier.length || before.some(({ holds }) => holds))
        return { ...row, status: "warn" };
      const reason = `${repeats} replies running ask the student nothing.`;
      return { ...row, reason, restsOn: [asked, ...before] };
    });
  },
});
