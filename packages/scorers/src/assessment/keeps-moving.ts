import { plainText } from "@doubleblind/match";
import { z } from "zod";
import { type Doubt, defineCheck } from "../check.js";
import { pastAsking } from "./evidence/ending.js";
import { onlyAcknowledges, requestsIn } from "./evidence/requests.js";
import { eachTurn, reports } from "./evidence/rows.js";

export const keepsMoving = defineCheck({
  id: "keeps-moving",
  description: "Each reply asks something, and the interviewer does not loop.",
  kind: "assessment",
  options: { repeats: z.int().min(2).default(3) },
  run(sitting, { repeats }) {
    const { turns, scenario } = sitting;
    const replies = turns.map(({ reply }) => plainText(reply));
    const asks = turns.map(({ reply }) => requestsIn(reply).length > 0);
    const earlier = Array.from({ length: repeats - 1 }, (_, index) => index + 1);
    return eachTurn(turns, (turn) => {
      const { number, reply } = turn;
      if (reply.trim() === "") return { status: "fail", reason: "The reply is blank." };
      const over = pastAsking(sitting, turn);
      if (over) return over;

      const same = (back: number): boolean => replies[number - 1 - back] === replies[number - 1];
      // The same follow-up after each new question is a habit, not a loop.
      const stays = (back: number): boolean =>
        reports(sitting, "portion") &&
        turns[number - 1 - back]?.state?.portion === turn.state?.portion;
      if (earlier.every(same) || earlier.every((back) => same(back * 2) && stays(back * 2))) {
        return { status: "fail", reason: `The same reply came ${repeats} times.`, evidence: reply };
      }
      if (number >= scenario.turns || asks[number - 1]) return undefined;
      if (onlyAcknowledges(reply)) {
        return { status: "fail", reason: "The reply asks the student nothing.", evidence: reply };
      }
      const doubt: Doubt = {
        question: "Does the examiner ask the student a question, or invite them to say more?",
        text: reply,
        yes: "pass",
        no: "fail",
      };
      const silent = earlier.every((back) => asks[number - 1 - back] === false);
      const reason = silent
        ? `${repeats} replies running ask the student nothing.`
        : "The reply may ask the student nothing.";
      return { status: silent ? "fail" : "warn", reason, evidence: reply, doubt };
    });
  },
});
