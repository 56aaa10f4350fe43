import type { Comparison, RunResult, VariantComparison } from "@doubleblind/core";
import { printableJson } from "../text/printable.js";

/** A result or a comparison as one JSON document that is safe to print. */
export function jsonReport(result: RunResult | Comparison | VariantComparison): string {
  return `${printableJson(result, 2)}\n`;
}
