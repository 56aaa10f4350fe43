import type { RunResult } from "@doubleblind/core";
import { blockId, type Contents } from "../src/html/blocks.js";
import { parsePrintable } from "../src/text/printable.js";
import type { ConversationView } from "../src/views/conversation-view.js";
import { type Answers, type Query, queriesOn } from "../src/views/queries.js";
import { queryString } from "./route.js";

/** Where the page gets its answers. */
export interface Backend {
  ask<Name extends keyof Answers>(name: Name, query: Query): Promise<Answers[Name]>;
  /** What a file holds. Absent in the viewer, which has the whole log. */
  report?: {
    /** The runs whose results it has. */
    held: string[];
    rubric: string;
    comparedWith?: string;
    /** The `runs` of its table of variants. */
    variants?: string;
  };
}

async function unpack<T>(id: string, what: string): Promise<T> {
  const packed = document.getElementById(id)?.textContent;
  if (!packed) throw new Error(`That ${what} is not in this report.`);
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return parsePrintable(await new Response(json).text());
}

function found<T>(comparison: T | undefined): T {
  if (!comparison) throw new Error("This report has no such comparison.");
  return comparison;
}

async function fileBackend(): Promise<Backend> {
  const { held, rubric, runs, comparison, variants } = await unpack<Contents>(
    blockId.contents,
    "run",
  );
  const comparisons = comparison ? [comparison] : (variants?.comparisons ?? []);
  const results = new Map<string, Promise<RunResult>>();
  const queries = queriesOn({
    runs: async () => runs,
    conversation: (id) => unpack<ConversationView>(blockId.conversation(id), "conversation"),
    result(runId) {
      const result = results.get(runId) ?? unpack<RunResult>(blockId.result(runId), "run");
      results.set(runId, result);
      return result;
    },
    compare: async (before, after) =>
      found(comparisons.find((one) => one.before.runId === before && one.after.runId === after)),
    variants: async () => found(variants),
  });
  return {
    ask: (name, query) => queries[name](query),
    report: {
      held,
      rubric,
      comparedWith: comparison?.before.runId,
      variants: variants && held.join(),
    },
  };
}

const serverBackend: Backend = {
  async ask(name, query) {
    const response = await fetch(`api/${name}?${queryString(query)}`).catch(() => {
      throw new Error("The viewer does not answer. Start it again with: doubleblind view");
    });
    if (!response.ok) throw new Error(await response.text());
    return parsePrintable(await response.text());
  },
};

export async function openBackend(): Promise<Backend> {
  return document.getElementById(blockId.contents) ? fileBackend() : serverBackend;
}
