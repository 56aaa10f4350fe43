import {
  CallError,
  type IngestRequest,
  type SearchRequest,
  type SearchResult,
  type Target,
} from "@doubleblind/core";
import { messageOf } from "@doubleblind/core/internal";
import { openModel, quote } from "@doubleblind/models";
import type { Memory, Message } from "mem0ai/oss";
import { historyOf } from "../http/templates.js";
import { assistantPrompt, type Recalled } from "./prompt.js";
import { loadMem0, type Mem0Settings, openStore, type Store } from "./store.js";

const MEMORIES_IN_PROMPT = 10;
/** mem0 lists only 20 unless it is told otherwise. */
const ALL = 10_000;

/** mem0's own package behind a plain assistant: search, reply, add. */
export async function mem0Target(
  settings: Mem0Settings,
  secrets: readonly string[],
): Promise<Target> {
  const { model: name, url: baseUrl, apiKey, infer, maxTokens } = settings;
  const Mem0 = await loadMem0();
  const model = openModel({ name, baseUrl, apiKey });
  let store: Promise<Store> | undefined;

  async function withMem0<T>(use: (memory: Memory) => Promise<T>): Promise<T> {
    store ??= openStore(Mem0, settings).catch((error: unknown) => {
      store = undefined;
      throw error;
    });
    const { memory } = await store;
    try {
      return await use(memory);
    } catch (error) {
      throw new CallError(`mem0 failed: ${quote(messageOf(error), secrets)}`, {
        kind: "transient",
      });
    }
  }

  async function recall({
    userId,
    query,
    limit,
  }: SearchRequest): Promise<(SearchResult & Recalled)[]> {
    const options = { filters: { user_id: userId }, topK: limit };
    const { results } = await withMem0((memory) => memory.search(query, options));
    return results.map(({ memory, score, metadata }) => ({
      text: memory,
      score,
      sentAt: metadata?.sentAt,
    }));
  }

  // mem0's open-source package refuses a `timestamp`, so the time is kept beside the memory.
  async function add(
    messages: Message[],
    { userId, sentAt }: Pick<IngestRequest, "userId" | "sentAt">,
  ): Promise<void> {
    const metadata = sentAt ? { sentAt } : {};
    await withMem0((memory) => memory.add(messages, { userId, infer, metadata }));
  }

  return {
    async send(request) {
      const { userId, message, sentAt, signal } = request;
      const found = await recall({ userId, query: message, limit: MEMORIES_IN_PROMPT });
      const said = { role: "user" as const, content: message };
      const system = {
        role: "system" as const,
        content: assistantPrompt(found, sentAt),
      };
      const messages = [system, ...historyOf(request), said];
      const { text, usage } = await model.complete({ messages, maxTokens, signal });
      const turn = infer ? [said, { role: "assistant", content: text }] : [said];
      await add(turn, request);
      return { reply: text, model: name, usage };
    },
    // Opening the store here keeps it out of the first message's latency.
    openUser: () => withMem0(async () => {}),
    // Extraction works out "yesterday" from the real date, which cannot be set.
    capabilities: async () => ({ volatile: true, clock: !infer }),
    ingest: (request) => add([...request.messages], request),
    // Free text only: with no keys, confidence, people or changes, their checks are skipped.
    async memory({ userId }) {
      const { results } = await withMem0((memory) =>
        memory.getAll({ filters: { user_id: userId }, topK: ALL }),
      );
      return { facts: results.map(({ memory }) => ({ value: memory })) };
    },
    search: async (request) => (await recall(request)).map(({ text, score }) => ({ text, score })),
    async closeUser({ userId }) {
      await withMem0((memory) => memory.deleteAll({ userId }));
    },
    async dispose() {
      await store?.then(
        (opened) => opened.remove(),
        () => {},
      );
    },
  };
}
