import type { Conversation, Turn } from "@doubleblind/core";
import type { Inquiry, Round } from "@doubleblind/questions/internal";
import { z } from "zod";
import type { Finding } from "../check.js";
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

/** The rows of one of a rubric's judges. It sees the transcript and nothing of the scenario. */
export function judgeRows(judge: Judge, { opening, turns }: Conversation, round: Round): Finding[] {
  const { question } = judge;
  const ask = (inquiry: Inquiry, turn?: number): Finding => {
    const ruling = round.ruling(inquiry, judge.samples);
    if ("problem" in ruling) return { turn, status: "unscored", reason: ruling.problem };
    const status = ruling.answer === judge.expect ? "pass" : "fail";
    const reason = `The judge said ${ruling.answer}. ${ruling.reason}`.trim();
    return { turn, status, reason, evidence: ruling.quote };
  };
  const start = opening === undefined ? [] : [{ assistant: opening }];
  if (judge.per === "conversation") {
    const material = [...start, ...turns.map(exchangeOf)];
    return [ask({ question, material, sources: [opening ?? "", ...turns.flatMap(wordsOf)] })];
  }
  return turns.map((turn, index) => {
    const earlier = turns.slice(Math.max(0, index - judge.context), index).map(exchangeOf);
    const context = index < judge.context ? [...start, ...earlier] : earlier;
    return ask(
      { question, material: exchangeOf(turn), context, sources: wordsOf(turn) },
      turn.number,
    );
  });
}
