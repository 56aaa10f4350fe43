import type { Answer, Question } from "@doubleblind/core";
import type { YesOrNo } from "./judge/prompt.js";

/** What a rule, or a weighed reading, makes of a question. */
export type Ruling = Pick<Answer, "holds" | "sure" | "evidence">;

/** What the reader made of one text and one claim. */
export interface Reading {
  /** The probabilities that the text supports the claim, and that it contradicts it. */
  support: number;
  denial: number;
  /** The part of the text that supports it best. */
  evidence?: string;
}

/** Yields each question for the reader in turn, and is given its reading. */
export type ReaderSteps<Result = Ruling | undefined> = Generator<Question, Result, Reading>;

/** A question of meaning, with what each answerer needs of it. */
export interface RuledQuestion {
  /** The rule's answer. It is sure only of a plain case. */
  rule: Ruling;
  /** The question for a judge, worded so that a yes can be shown by quoting the text. */
  wording(): Question;
  /** Run where the rule is unsure. With no result, or no `read` at all, the rule's answer stands. */
  read?(): ReaderSteps;
  /** The rule has no cause for doubt, so a look is worth a reader's pass and not a judge's fee. */
  readerOnly?: boolean;
  /** How release 0.1 put it to a judge, so that those answers are found. `inverted`: a no holds. */
  released?(): (YesOrNo & { inverted?: boolean }) | undefined;
}

/** Gives the best answer so far. It is pure: what is still open is noted, and answered later. */
export type Ask = (question: RuledQuestion) => Answer;

/** Answers by the rules alone. */
export const askRules: Ask = ({ rule: { holds, sure, evidence } }) => ({
  holds,
  sure,
  evidence,
  by: "rule",
});
