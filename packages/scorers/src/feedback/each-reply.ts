import type { Turn } from "@doubleblind/core";
import type { Feedback } from "@doubleblind/questions/internal";
import { eachTurn } from "../assessment/evidence/rows.js";
import type { CheckInput, Finding } from "../check.js";

/** A row for each reply to a student, in any kind of scenario that has a topic. */
export function eachReply(
  { scenario, turns }: CheckInput,
  inspect: (feedback: Feedback, turn: Turn) => Finding | undefined,
): Finding[] {
  if (!("topic" in scenario)) return [];
  const { topic } = scenario;
  return eachTurn(turns, (turn) =>
    inspect({ topic, message: turn.message, reply: turn.reply }, turn),
  );
}
