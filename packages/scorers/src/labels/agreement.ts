import type { Agreement, Label, Rate } from "@doubleblind/core";
import { Round, type SecondOpinion } from "@doubleblind/questions/internal";
import { groupBy } from "../group-by.js";
import { asGradedBy } from "../rubric/grading.js";
import { runChecks } from "../scoring/run-checks.js";
import { rateOf } from "../statistics/rates.js";
import { opinionOn, type UnderReview } from "./under-review.js";

const ANSWERERS = ["rule", "reader", "judge"] as const;

/** Whether one answerer gave a labelled row the status that a person gave it. */
export interface Opinion extends Pick<Label, "random"> {
  check: string;
  decidedBy: Agreement["decidedBy"];
  agrees: boolean;
}

/**
 * Scores a conversation by the rules alone, then with the reader, then with the judge too. So a rule
 * answers for its guess even where it was overruled, and the others for the rows that they decided.
 */
export function opinionsOf({
  conversation,
  rubric,
  checks,
  labels,
  stored,
  cache,
}: UnderReview): Opinion[] {
  const examined = cache.of(asGradedBy(rubric, conversation), rubric.accept);
  const { readings, judgements } = stored;
  const stages: [Opinion["decidedBy"], Round["stored"] | undefined, SecondOpinion?][] = [
    ["rule", {}, false],
    ["reader", readings && { readings }, false],
    ["judge", judgements && stored],
  ];
  return stages.flatMap(([decidedBy, answers, secondOpinion]) => {
    if (!answers) return [];
    const outcomes = runChecks(examined, rubric, checks, new Round(answers), { secondOpinion });
    const rows = outcomes.flatMap((outcome) => outcome.rows);
    return labels.flatMap((label) => {
      const opinion = opinionOn(conversation, rows, label);
      if (!opinion || (opinion.decidedBy ?? "rule") !== decidedBy) return [];
      return { check: label.row.check, decidedBy, agrees: opinion.agrees, random: label.random };
    });
  });
}

const shareOf = (some: readonly Opinion[]): Rate =>
  rateOf(some.filter(({ agrees }) => agrees).length, some.length);

/** For all checks together, and then for each. */
export function tallyAgreement(opinions: readonly Opinion[]): Agreement[] {
  const byCheck = [...groupBy(opinions, ({ check }) => check)].sort(([a], [b]) => (a < b ? -1 : 1));
  return [[undefined, opinions] as const, ...byCheck].flatMap(([check, some]) =>
    ANSWERERS.flatMap((decidedBy) => {
      const own = some.filter((one) => one.decidedBy === decidedBy);
      if (own.length === 0) return [];
      const random = shareOf(own.filter((one) => one.random));
      return { check, decidedBy, random, chosen: shareOf(own.filter((one) => !one.random)) };
    }),
  );
}
