import type { CheckResult } from "@doubleblind/core";
import { groupBy } from "../group-by.js";
import { asGradedBy } from "../rubric/grading.js";
import { CheckCache } from "../scoring/check-cache.js";
import { runChecks } from "../scoring/run-checks.js";
import { type LabelledCase, labelledCaseSchema } from "./case.js";
import { SupposingRound } from "./supposing-round.js";
import { opinionOn, type UnderReview } from "./under-review.js";

/**
 * A person labels a row, but a judge is asked questions. So each question that the row's check asks
 * is answered yes and then no, and the case keeps those of which one answer gives the label's status.
 */
export function casesOf({
  conversation,
  rubric,
  checks,
  labels,
  stored,
}: UnderReview): LabelledCase[] {
  return [...groupBy(labels, ({ row }) => row.check)].flatMap(([id, own]) => {
    // With a cache of its own each time, or a supposed answer would change nothing.
    const rowsIn = (round: SupposingRound): CheckResult[] =>
      runChecks(
        new CheckCache().of(asGradedBy(rubric, conversation), rubric.accept),
        rubric,
        checks,
        round,
        {
          only: id,
          secondOpinion: "auto",
        },
      ).flatMap(({ rows }) => rows);
    const plain = new SupposingRound(stored);
    const rows = rowsIn(plain);
    const trials = [...plain.asked].map(([key, inquiry]) => ({
      inquiry,
      yes: rowsIn(new SupposingRound(stored, { key, answer: "yes" })),
      no: rowsIn(new SupposingRound(stored, { key, answer: "no" })),
    }));

    return own.map((label) => {
      const agrees = (some: CheckResult[]): boolean =>
        opinionOn(conversation, some, label)?.agrees === true;
      const questions = trials
        .filter(({ yes, no }) => agrees(yes) !== agrees(no))
        .map(({ inquiry: { question, material: text, context }, yes }) => {
          return { question, text, context, answer: agrees(yes) ? "yes" : "no" };
        });
      // Each of them alone would spoil a row that is right, or would mend one that is wrong.
      const needs = agrees(rows) || questions.length < 2 ? "all" : "any";
      const json = JSON.stringify({ ...label, ...label.row, questions, needs });
      return labelledCaseSchema.parse(JSON.parse(json));
    });
  });
}
