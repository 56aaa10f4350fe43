import { blockId, type Contents, type Outline } from "../src/html/blocks.js";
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

function found<T>(thing: T | null | undefined, what: string): T {
  if (!thing) throw new Error(`That ${what} is not in this report.`);
  return thing;
}

async function unpack<T>(id: string, what: string): Promise<T> {
  const binary = atob(found(document.getElementById(id)?.textContent, what));
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return parsePrintable(await new Response(json).text());
}

async function fileBackend(): Promise<Backend> {
  // All blocks but the contents come after this script, and may not have been read yet.
  const read = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const later = <T>(id: string, what: string): Promise<T> => read.then(() => unpack<T>(id, what));
  const { overviews, rubric, runs, comparison, variants } = await unpack<Contents>(
    blockId.contents,
    "run",
  );
  const held = overviews.map(({ runId }) => runId);
  const comparisons = comparison ? [comparison] : (variants?.comparisons ?? []);
  const outlines = new Map<string, Promise<Outline>>();
  const outlineOf = (runId: string): Promise<Outline> => {
    const outline = outlines.get(runId) ?? later<Outline>(blockId.outline(runId), "run");
    outlines.set(runId, outline);
    return outline;
  };
  const queries = queriesOn({
    runs: async () => runs,
    overview: async (runId) => found(overviews[held.indexOf(runId)], "run"),
    sections: async (runId, { name }) => new Map((await outlineOf(runId)).sections).get(name) ?? [],
    result: async (runId) => (await outlineOf(runId)).result,
    conversation: (id) => later<ConversationView>(blockId.conversation(id), "conversation"),
    compare: async (before, after) =>
      found(
        comparisons.find((one) => one.before.runId === before && one.after.runId === after),
        "comparison",
      ),
    variants: async () => found(variants, "comparison"),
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
