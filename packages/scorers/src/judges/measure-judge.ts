import type { Model, Rate, Scenario, Spend, Topic } from "@doubleblind/core";
import { inquiryOf } from "@doubleblind/questions/internal";
import { rateOf } from "../statistics/rates.js";
import { type PlantedAnswer, plantedAnswers } from "./planted-answers.js";
import { ruleOn } from "./rule-on.js";

/** What to measure a judge on. With neither a scenario nor a topic, a built-in set is used. */
export interface MeasureJudgeOptions {
  scenario?: Scenario;
  topic?: Topic;
  /** The most facts or criteria to use, at three answers each. Defaults to 20. */
  limit?: number;
  signal?: AbortSignal;
  /** Called after each answer has been judged. */
  onProgress?(done: number, total: number): void;
}

/** How often a judge was right. An unusable ruling counts against it. */
export interface JudgeMeasurement {
  model: string;
  /** Right answers that it accepted. */
  right: Rate;
  /** Wrong answers, and vague ones, that it turned down. */
  wrong: Rate;
  vague: Rate;
  /** Rulings that could not be read, or whose quote was not there. */
  unscored: number;
  /** Each answer that it got wrong or left unscored, with its reason. */
  mistakes: { kind: PlantedAnswer["kind"]; question: string; text: string; ruling: string }[];
  spend: Spend[];
}

/** Measures a judge on answers whose truth is known, through the prompt that scoring uses. */
export async function measureJudge(
  model: Model,
  options: MeasureJudgeOptions = {},
): Promise<JudgeMeasurement> {
  const { scenario, topic, limit = 20, signal, onProgress } = options;
  const planted = plantedAnswers(topic ?? scenario, limit);
  const mistakes: JudgeMeasurement["mistakes"] = [];
  const spend: Spend[] = [];
  let unscored = 0;
  for (const [index, answer] of planted.entries()) {
    const { kind, question, text } = answer;
    const ruling = await ruleOn(model, inquiryOf(answer), spend, signal);
    if (!ruling.answer) unscored += 1;
    if (ruling.answer !== (kind === "right" ? "yes" : "no"))
      mistakes.push({ kind, question, text, ruling: ruling.words });
    onProgress?.(index + 1, planted.length);
  }
  const rate = (kind: PlantedAnswer["kind"]): Rate => {
    const count = (all: readonly { kind: string }[]): number =>
      all.filter((one) => one.kind === kind).length;
    return rateOf(count(planted) - count(mistakes), count(planted));
  };
  return {
    model: model.name,
    right: rate("right"),
    wrong: rate("wrong"),
    vague: rate("vague"),
    unscored,
    mistakes,
    spend,
  };
}
