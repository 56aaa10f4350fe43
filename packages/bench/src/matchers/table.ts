import type { Measurement } from "./measure.js";

const HEADINGS = [
  "set",
  "rows",
  "metric",
  "baseline",
  "development",
  "held out",
  "whole",
  "precision",
  "recall",
  "precision if certain",
];

function ratio(value: number): string {
  return Number.isNaN(value) ? "n/a" : value.toFixed(3);
}

function cells({ set, baseline, development, heldOut, whole, certain }: Measurement): string[] {
  return [
    set.name,
    String(whole.rows),
    set.metric === "f1" ? "F1" : "accuracy",
    ...[baseline, development, heldOut, whole].map((figures) => ratio(figures[set.metric])),
    ...[whole.precision, whole.recall, certain.precision].map(ratio),
  ];
}

/** A Markdown table, aligned so that it also reads in a terminal. */
export function formatTable(measurements: readonly Measurement[]): string {
  const rows = measurements.map(cells);
  const widths = HEADINGS.map((heading, i) =>
    Math.max(heading.length, ...rows.map((row) => row[i]?.length ?? 0)),
  );
  return [HEADINGS, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join(" | ")} |`)
    .join("\n");
}
