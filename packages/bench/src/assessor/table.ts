import { rateOf } from "@doubleblind/scorers/internal";
import { markdownTable, share } from "../markdown.js";
import { figuresOf } from "../matchers/confusion.js";
import { isCorrect, type Marked } from "./measure.js";

/** "0.75 (0.53 to 0.90)": a share, with its exact 95% interval. */
export function withInterval(count: number, total: number): string {
  const { interval } = rateOf(count, total);
  if (!interval) return "n/a";
  return `${(count / total).toFixed(2)} (${interval.map((end) => end.toFixed(2)).join(" to ")})`;
}

function cells(marked: readonly Marked[]): string[] {
  const correct = (rows: readonly Marked[]): [number, number] => [
    rows.filter(isCorrect).length,
    rows.length,
  ];
  const engine = figuresOf(
    marked.map((row) => ({ label: row.right, predicted: row.outcome === "met" })),
  );
  const baseline = figuresOf(marked.map((row) => ({ label: row.right, predicted: row.baseline })));
  return [
    share(...correct(marked.filter(({ right }) => right))),
    share(...correct(marked.filter(({ right }) => !right))),
    withInterval(...correct(marked)),
    ...[engine.f1, baseline.accuracy, baseline.f1].map((figure) => figure.toFixed(2)),
    `${marked.filter(({ outcome }) => outcome === "unreadable").length}`,
  ];
}

export const markingTable = (parts: readonly (readonly [string, readonly Marked[]])[]): string =>
  markdownTable(
    [
      "part",
      "right met",
      "wrong refused",
      "accuracy",
      "F1",
      "overlap: accuracy",
      "F1",
      "unreadable",
    ],
    parts.map(([name, marked]) => [name, ...cells(marked)]),
  );
