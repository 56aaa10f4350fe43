import { markdownTable } from "../markdown.js";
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
  "recall if certain",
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
    ...[whole.precision, whole.recall, certain.precision, certain.recall].map(ratio),
  ];
}

export function formatTable(measurements: readonly Measurement[]): string {
  return markdownTable(HEADINGS, measurements.map(cells));
}
