import type { Comparison, RunResult } from "@doubleblind/core";
import { escapeCharacter } from "../text/printable.js";

// JSON.stringify leaves these as they are, and some terminals act on them.
const RAW_CONTROLS = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

/** A result or a comparison as one JSON document that is safe to print. */
export function jsonReport(result: RunResult | Comparison): string {
  const json = JSON.stringify(result, null, 2).replace(RAW_CONTROLS, escapeCharacter);
  return `${json}\n`;
}
