import { blockId, type Contents } from "../src/html/blocks.js";
import { parsePrintable } from "../src/text/printable.js";
import type { ConversationView } from "../src/views/conversation-view.js";
import { type Answers, type Query, queriesOn } from "../src/views/queries.js";
import { queryString } from "./route.js";

/** Where the page gets its answers. */
export interface Backend {
  ask<Name extends keyof Answers>(name: Name, query: Query): Promise<Answers[Name]>;
  /** What a file holds. Absent in the viewer, which has the whole log. */
  report?: { run: string; rubric: string; comparedWith?: string };
}

async function unpack<T>(id: string): Promise<T> {
  const packed = document.getElementById(id)?.textContent;
  if (!packed) throw new Error("That conversation is not in this report.");
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return parsePrintable(await new Response(json).text());
}

async function fileBackend(): Promise<Backend> {
  const { result, runs, comparison } = await unpack<Contents>(blockId.contents);
  const queries = queriesOn({
    runs: async () => runs,
    conversation: (id) => unpack<ConversationView>(blockId.conversation(id)),
    async result(runId) {
      if (runId !== result.runId) throw new Error("That run is not in this report.");
      return result;
    },
    async compare(before) {
      if (comparison?.before.runId !== before)
        throw new Error("This report has no such comparison.");
      return comparison;
    },
  });
  return {
    ask: (name, query) => queries[name](query),
    report: { run: result.runId, rubric: result.rubric, comparedWith: comparison?.before.runId },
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
