import type { Comparison, VariantComparison } from "@doubleblind/core";
import type { RunEntry } from "../views/run-entry.js";

/** What a report holds apart from its runs' results and conversations. */
export interface Contents {
  /** The runs that it has results of, and the rubric of them all. */
  held: string[];
  rubric: string;
  runs: RunEntry[];
  comparison?: Comparison;
  variants?: VariantComparison;
}

/** The ids of a report's data blocks. Each holds JSON, gzipped and in base64. */
export const blockId = {
  contents: "data",
  result: (runId: string): string => `result:${encodeURIComponent(runId)}`,
  conversation: (id: string): string => `data:${encodeURIComponent(id)}`,
};
