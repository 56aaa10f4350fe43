import type { Comparison, RunResult } from "@doubleblind/core";
import type { RunEntry } from "../views/run-entry.js";

/** What a report holds apart from its conversations. */
export interface Contents {
  result: RunResult;
  runs: RunEntry[];
  comparison?: Comparison;
}

/** The ids of a report's data blocks. Each holds JSON, gzipped and in base64. */
export const blockId = {
  contents: "data",
  conversation: (id: string): string => `data:${encodeURIComponent(id)}`,
};
