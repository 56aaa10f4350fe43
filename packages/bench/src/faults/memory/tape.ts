import type { Memory, SearchResult, Target } from "@doubleblind/core";

/** What a memory system did in one conversation, taken down at its own door and not from the log. */
export interface Tape {
  /** The first user's messages, and the reply to each. */
  replies: Map<string, string>;
  /** The same for any other user. */
  strangers: Map<string, string>;
  /** What that user's searches found and its memory listed, as rows name them. */
  shown: Map<string, string>;
  /** The store after each of the first user's messages, where it was asked for. */
  stores: Map<number, Memory>;
  /** The last of those. */
  store: Memory;
  results: Map<string, SearchResult[]>;
}

/** The part of the companion that a conversation uses. */
export type MemorySystem = Required<Pick<Target, "send" | "closeUser">> & {
  memory(request: { userId: string }): Promise<Memory>;
  search(request: { userId: string; query: string; limit: number }): Promise<SearchResult[]>;
};

export function taped(system: MemorySystem): { target: Target; tape: Tape } {
  const tape: Tape = {
    replies: new Map(),
    strangers: new Map(),
    shown: new Map(),
    stores: new Map(),
    store: { facts: [] },
    results: new Map(),
  };
  let user: string | undefined;
  let turn = 0;
  const target: Target = {
    async send(request) {
      user ??= request.userId;
      const answer = await system.send(request);
      if (request.userId === user) turn += 1;
      (request.userId === user ? tape.replies : tape.strangers).set(request.message, answer.reply);
      return answer;
    },
    async memory(request) {
      const memory = await system.memory(request);
      if (request.userId === user) {
        tape.store = memory;
        tape.stores.set(turn, memory);
      } else {
        tape.shown.set("memory", memory.facts.map(({ value }) => value).join("\n"));
      }
      return memory;
    },
    async search(request) {
      const results = await system.search(request);
      if (request.userId === user) tape.results.set(request.query, results);
      else tape.shown.set(`search: ${request.query}`, results.map(({ text }) => text).join("\n"));
      return results;
    },
  };
  return { target, tape };
}
