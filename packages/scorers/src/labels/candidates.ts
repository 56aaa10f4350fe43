import type { CheckResult, ReviewItem, Verdict } from "@doubleblind/core";
import { rowKey } from "@doubleblind/core/internal";
import { Round } from "@doubleblind/questions/internal";
import { builtInChecks } from "../built-in.js";
import { entryOf } from "../rubric/fields.js";
import { asGradedBy } from "../rubric/grading.js";
import { isDecided, pointsOf } from "../scoring/points.js";
import { type Outcome, runChecks } from "../scoring/run-checks.js";
import { assuming, hangsOnUnsure } from "../scoring/unsure.js";
import { decide, testGate } from "../scoring/verdict.js";
import { namedRows, rowNamed } from "./row-name.js";
import type { UnderReview } from "./under-review.js";
import { withLabels } from "./with-labels.js";

type Candidate = Pick<ReviewItem, "name" | "row" | "description">;

const rowsOf = (outcomes: readonly Outcome[]): CheckResult[] =>
  outcomes.flatMap(({ rows }) => rows);

/** The rows whose status, once known, could change the verdict: through a gate, or through the points. */
function hangingRows(outcomes: Outcome[], verdictOf: (some: Outcome[]) => Verdict): CheckResult[] {
  const hangs = hangsOnUnsure(outcomes, verdictOf);
  const unscored = verdictOf(outcomes) === "unscored";
  const ungated = outcomes.map((outcome) => ({ ...outcome, gate: undefined }));
  const byPoints = hangs && hangsOnUnsure(ungated, verdictOf);
  const rows = outcomes.flatMap((outcome) => {
    const gateIf = (status: "pass" | "fail"): Verdict | undefined =>
      assuming([outcome], status).map(testGate)[0]?.verdict;
    const byGate = hangs && gateIf("pass") !== gateIf("fail");
    const waits = unscored && testGate(outcome).verdict === "unscored";
    return outcome.rows.filter((row) =>
      row.unsure ? byGate || (byPoints && row.weight > 0) : waits && row.status === "unscored",
    );
  });
  // One failure that is confirmed often settles the verdict, and spares the rest.
  return rows.toSorted((a, b) => Number(b.status === "fail") - Number(a.status === "fail"));
}

function describe(id: string, { rubric, checks }: UnderReview): string | undefined {
  const judge = entryOf(rubric.judges, id);
  if (judge) return `The answer is ${judge.expect}: ${judge.question}`;
  return [...builtInChecks, ...checks].find((check) => check.id === id)?.description;
}

/**
 * What a review may offer of a conversation. `sure` is the population of the random sample, so it
 * is the same whatever has been labelled; those that were labelled as part of it are `done`.
 */
export function reviewCandidates(review: UnderReview): {
  hanging: Candidate[];
  sure: (Candidate & { key: string; done: boolean })[];
} {
  const { conversation, rubric, checks, labels, stored, cache } = review;
  const { scenario } = conversation;
  const examined = cache.of(asGradedBy(rubric, conversation), rubric.accept);
  const bare = runChecks(examined, rubric, checks, new Round(stored));
  const outcomes = withLabels(bare, conversation, labels);
  const verdictOf = (some: Outcome[]): Verdict =>
    decide(examined.input, some, pointsOf(rowsOf(some)), rubric).verdict;

  const now = namedRows(scenario, rowsOf(outcomes));
  const drawn = new Set(
    labels.flatMap(({ random, row }) => (random && rowNamed(scenario, rowsOf(bare), row)) ?? []),
  );
  return {
    hanging: hangingRows(outcomes, verdictOf)
      .flatMap((row) => now.find((one) => one.row === row) ?? [])
      .map((one) => ({ ...one, description: describe(one.row.id, review) })),
    sure: namedRows(scenario, rowsOf(bare))
      .filter(({ row }) => isDecided(row) && !row.unsure)
      .map(({ row, name }) => ({
        name,
        row,
        description: describe(row.id, review),
        key: rowKey(name),
        done: drawn.has(row),
      })),
  };
}
