import { type Agreement, InputError, type Model, type Spend } from "@doubleblind/core";
import { type Opinion, tallyAgreement } from "../labels/agreement.js";
import type { LabelledCase } from "../labels/case.js";
import type { MeasureJudgeOptions } from "./measure-judge.js";
import { ruleOn } from "./rule-on.js";

/** How often a judge agreed with people. An unusable ruling counts against it. */
export interface CaseMeasurement {
  model: string;
  agreement: Agreement[];
  /** Rulings that could not be read, or whose quote was not there. */
  unscored: number;
  /** Cases that ask no question, and so cannot measure a judge. */
  skipped: number;
  /** For each case that it got wrong, the first answer that was. */
  mistakes: (Omit<LabelledCase, "questions" | "needs"> & { question: string; ruling: string })[];
  spend: Spend[];
}

/** The texts that a quote may come from. */
function textsIn(json: unknown): string[] {
  if (typeof json !== "object" || json === null) return [String(json)];
  return [...Object.values(json).flatMap(textsIn), JSON.stringify(json)];
}

/** Measures a judge on rows that people have labelled, through the prompt that scoring uses. */
export async function measureJudgeOnCases(
  model: Model,
  cases: readonly LabelledCase[],
  { signal, onProgress }: Pick<MeasureJudgeOptions, "signal" | "onProgress"> = {},
): Promise<CaseMeasurement> {
  const usable = cases.filter(({ questions }) => questions.length > 0);
  if (usable.length === 0)
    throw new InputError("No case asks a question, so there is nothing to put to a judge.");
  const opinions: Opinion[] = [];
  const mistakes: CaseMeasurement["mistakes"] = [];
  const spend: Spend[] = [];
  let unscored = 0;
  for (const { questions, needs, ...row } of usable) {
    const wrong: CaseMeasurement["mistakes"] = [];
    let agrees = false;
    for (const { question, text, context, answer } of questions) {
      const inquiry = { question, material: text, context, sources: textsIn(text) };
      const ruling = await ruleOn(model, inquiry, spend, signal);
      if (!ruling.answer) unscored += 1;
      agrees = ruling.answer === answer;
      if (!agrees) wrong.push({ ...row, question, ruling: ruling.words });
      // The rest could not change it, and would cost money.
      if (agrees === (needs === "any")) break;
    }
    if (!agrees) mistakes.push(...wrong.slice(0, 1));
    opinions.push({
      check: row.check,
      decidedBy: "judge",
      agrees,
      random: row.random || undefined,
    });
    onProgress?.(opinions.length, usable.length);
  }
  const skipped = cases.length - usable.length;
  return {
    model: model.name,
    agreement: tallyAgreement(opinions),
    unscored,
    skipped,
    mistakes,
    spend,
  };
}
