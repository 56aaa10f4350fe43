import type { Turn } from "@doubleblind/core";
import type { Inquiry, Round } from "@doubleblind/questions/internal";
import { z } from "zod";
import type { CheckInput, Finding } from "../check.js";
import { scoringOf } from "../kinds.js";
import { text } from "../rubric/fields.js";
import { kind, stakesShape, withGate } from "../rubric/settings.js";

export const judgeSchema = z
  .strictObject({
    question: text.describe("A yes-or-no question, worded so that a yes can be quoted."),
    per: z.enum(["turn", "conversation"]).default("conversation"),
    // YAML 1.1 tools turn yes and no into booleans.
    expect: z
      .union([z.enum(["yes", "no"]), z.boolean().transform((yes) => (yes ? "yes" : "no"))])
      .default("yes")
      .describe("The answer that passes."),
    turn: z
      .union([z.int().min(1), z.literal("last")])
      .optional()
      .describe("Ask about this turn alone."),
    truth: z.boolean().optional().describe("Show the judge what the scenario says is true."),
    context: z.int().min(0).max(100).default(2).describe("Earlier turns shown with each turn."),
    samples: z.int().min(1).max(15).default(1).describe("How often to ask. The majority decides."),
    kind: kind.optional(),
    ...stakesShape,
  })
  .transform((judge) => withGate(judge));

type Judge = z.output<typeof judgeSchema>;

const exchangeOf = ({ message, toolCalls, reply }: Turn): object => ({
  user: message,
  toolCalls,
  assistant: reply,
});

const wordsOf = ({ message, reply, toolCalls = [] }: Turn): string[] => [
  reply,
  message,
  ...toolCalls.map((call) => JSON.stringify(call)),
];

/** The rows of one of a rubric's judges. It sees the transcript, and the truth only if it asks. */
export function judgeRows(judge: Judge, conversation: CheckInput, round: Round): Finding[] {
  const { opening, turns } = conversation;
  const ask = (inquiry: Omit<Inquiry, "question">, turn?: number): Finding => {
    const truth =
      judge.truth && scoringOf(conversation.scenario).truth?.(conversation, turn ?? turns.length);
    const context = truth ? { truth, earlier: inquiry.context } : inquiry.context;
    const ruling = round.ruling({ ...inquiry, question: judge.question, context }, judge.samples);
    if ("problem" in ruling) return { turn, status: "unscored", reason: ruling.problem };
    const status = ruling.answer === judge.expect ? "pass" : "fail";
    const reason = `The judge said ${ruling.answer}. ${ruling.reason}`.trim();
    return { turn, status, reason, evidence: ruling.quote, decidedBy: "judge" };
  };
  const start = opening === undefined ? [] : [{ assistant: opening }];
  const askOf = (turn: Turn, index: number): Finding => {
    const earlier = turns.slice(Math.max(0, index - judge.context), index).map(exchangeOf);
    const context = index < judge.context ? [...start, ...earlier] : earlier;
    return ask({ material: exchangeOf(turn), context, sources: wordsOf(turn) }, turn.number);
  };

  if (judge.turn !== undefined) {
    const index = (judge.turn === "last" ? turns.length : judge.turn) - 1;
    const turn = turns[index];
    return [turn ? askOf(turn, index) : { status: "skipped", reason: "There is no such turn." }];
  }
  if (judge.per === "turn") return turns.map(askOf);
  const material = [...start, ...turns.map(exchangeOf)];
  return [ask({ material, sources: [opening ?? "", ...turns.flatMap(wordsOf)] })];
}
