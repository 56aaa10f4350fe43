import { z } from "zod";
import { defineCheck } from "../check.js";
import { eachTurn, reports, skipped } from "./evidence/rows.js";
import { isFinal } from "./evidence/sitting.js";
import { requestsIn } from "./evidence/wording.js";

const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

export const keepsMoving = defineCheck({
  id: "keeps-moving",
  description: "Each reply asks something, and the interviewer does not loop.",
  kind: "assessment",
  options: { repeats: z.int().min(2).default(3) },
  run(sitting, { repeats }) {
    const { turns, scenario } = sitting;
    const replies = turns.map(({ reply }) => plain(reply));
    return eachTurn(turns, (turn) => {
      const { number, reply } = turn;
      if (reply.trim() === "") return { status: "fail", reason: "The reply is blank." };
      if (isFinal(sitting, turn)) return skipped("The reply ends the assessment.");

      // The same follow-up on each new portion is a habit, not a loop.
      const same = (back: number): boolean =>
        replies[number - 1 - back] === replies[number - 1] &&
        turns[number - 1 - back]?.state?.portion === turn.state?.portion;
      const cycles = (period: number): boolean =>
        Array.from({ length: repeats - 1 }, (_, index) => (index + 1) * period).every(same);
      if (cycles(1) || (reports(sitting, "portion") && cycles(2))) {
        return { status: "fail", reason: `The same reply came ${repeats} times.`, evidence: reply };
      }
      if (number >= scenario.turns || requestsIn(reply).length > 0) return undefined;
      return { status: "fail", reason: "The reply asks the student nothing.", evidence: reply };
    });
  },
});
