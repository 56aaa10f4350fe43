import type { Comparison, RunResult, VariantComparison } from "@doubleblind/core";
import type { Section } from "../section.js";
import type { RunEntry } from "../views/run-entry.js";
import type { Overview } from "../views/run-views.js";

/** What a report opens with, so that its first page waits for no other block. */
export interface Contents {
  /** The runs that it has results of, and the rubric of them all. */
  overviews: Overview[];
  rubric: string;
  runs: RunEntry[];
  comparison?: Comparison;
  variants?: VariantComparison;
}

/** What a run's lists and scenario pages need. */
export interface Outline {
  /** With only the rows that failed. The rest are in each conversation's block. */
  result: RunResult;
  /** By scenario. */
  sections: [string, Section[]][];
}

/** The ids of a report's data blocks. Each holds JSON, gzipped and in base64. */
export const blockId = {
  contents: "data",
  outline: (runId: string): string => `outline:${encodeURIComponent(runId)}`,
  conversation: (id: string): string => `data:${encodeURIComponent(id)}`,
};

/** The id of an element that the viewer's page has only if it takes labels. */
export const REVIEW_MARK = "takes-labels";
