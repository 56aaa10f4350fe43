import { createHash } from "node:crypto";
import {
  type Capabilities,
  type ChatRequest,
  type Embedder,
  type IngestRequest,
  InputError,
  type Memory,
  type Model,
  type Reply,
  type SearchRequest,
  type SearchResult,
  type Target,
  type UserRequest,
} from "@doubleblind/core";
import { addUsage } from "@doubleblind/core/internal";
import { Histories } from "./episodes/histories.js";
import { embedAll, searchByMeaning, searchByWords } from "./episodes/search.js";
import { type Episode, type Place, Store } from "./episodes/store.js";
import { categoryOf } from "./knowledge/attributes.js";
import { copyProfile, memoryOf, type Profile } from "./knowledge/profile.js";
import { takeIn } from "./knowledge/take-in.js";
import { splitQuestions } from "./language/questions.js";
import { splitRequests } from "./language/requests.js";
import { modelEngine } from "./model/model-engine.js";
import { ruleEngine } from "./rules/rule-engine.js";

/** The longest message that is read, in UTF-16 code units. */
const MAX_MESSAGE_LENGTH = 20_000;

/** How to set a companion up. */
export interface CompanionOptions {
  /** Its SQLite file, created if need be. By default the store is in memory. */
  path?: string;
  /** Reads messages and writes replies. Without one, rules do. */
  model?: Model;
  /** Makes search rank by meaning. Without one, it ranks by words. */
  embedder?: Embedder;
}

/** An assistant that learns about its users. */
export interface Companion extends Target {
  /** Learns from the user's side of a past chat. Search covers both sides. */
  ingest(request: IngestRequest): Promise<void>;
  /** Always idempotent, and volatile when the store is in memory. */
  capabilities(request?: { signal?: AbortSignal }): Promise<Capabilities>;
  /** Deletes all that a user said, and with it their snapshots. */
  closeUser(request: UserRequest): Promise<void>;
  /** Names the present end of a user's history. Nothing is copied. */
  snapshot(request: UserRequest): Promise<string>;
  /** Gives a user the history behind a token. False once no user holds that history. */
  restore(request: UserRequest & { snapshot: string }): Promise<boolean>;
  /** Closes the store. */
  dispose(): Promise<void>;
  /** Everything known about a user, past values included. */
  memory(request: UserRequest): Promise<Memory>;
  /** The user's own messages that best fit a query, best first. */
  search(request: SearchRequest): Promise<SearchResult[]>;
}

/** Episodic memory works on every message; the others, when it touched what they keep. */
function enginesUsed(message: string, profile: Profile): string[] {
  const engines = new Set(["memory"]);
  if (splitQuestions(message).asked.length > 0) engines.add("personal");
  for (const fact of profile.facts.filter(({ turn }) => turn === profile.turn)) {
    const category = categoryOf(fact.attribute);
    engines.add(category === "mood" ? "emotional" : category === "goals" ? "goals" : "personal");
  }
  return [...engines];
}

function checkTime(sentAt: string | undefined): void {
  if (
    sentAt === undefined ||
    (/^\d{4}-\d\d-\d\d/.test(sentAt) && !Number.isNaN(Date.parse(sentAt)))
  )
    return;
  throw new InputError(`sentAt must be a time such as 2026-03-02T09:00:00Z, not "${sentAt}".`);
}

/** Opens a companion on its store. Call `dispose` to close the file. */
export function createCompanion({ path, model, embedder }: CompanionOptions = {}): Companion {
  const store = new Store(path ?? ":memory:");
  const histories = new Histories(store);
  const engine = model ? modelEngine(model) : ruleEngine;

  async function embed(text: string, signal?: AbortSignal): Promise<Episode["embedding"]> {
    const searchable = embedder && splitQuestions(text).told.length > 0;
    return searchable ? (await embedAll(embedder, [text], signal))[0] : undefined;
  }

  function append(userId: string, place: Place, episode: Episode, key?: string): boolean {
    const position = createHash("sha256")
      .update(JSON.stringify([userId, place.position, episode]))
      .digest("base64url");
    return store.append(userId, place, position, episode, key);
  }

  async function ingest({
    userId,
    sessionId,
    sentAt,
    messages,
    signal,
  }: IngestRequest): Promise<void> {
    checkTime(sentAt);
    for (const [index, { role, content: message }] of messages.entries()) {
      // Under keys, a chat that is given twice is learned once.
      const key = `ingest ${sessionId} ${index}`;
      if (store.byKey(userId, key)) continue;
      const own = role === "assistant";
      const text = own ? message : splitRequests(message).rest;
      const { reading } = await engine.read(own ? "" : text.slice(0, MAX_MESSAGE_LENGTH), signal);
      const embedding = await embed(text, signal);
      const episode = { sessionId, message, sentAt, own, reading, reply: { reply: "" }, embedding };
      let kept = false;
      while (!kept)
        kept = append(userId, store.end(userId), episode, key) || !!store.byKey(userId, key);
    }
  }

  async function send(request: ChatRequest): Promise<Reply> {
    const { userId, sessionId, message, sentAt, idempotencyKey: key, signal } = request;
    if (message.length > MAX_MESSAGE_LENGTH) {
      throw new InputError(`A message holds at most ${MAX_MESSAGE_LENGTH} characters. Split it.`);
    }
    checkTime(sentAt);
    const answered = (): Reply | undefined => (key ? store.byKey(userId, key)?.reply : undefined);
    let reply = answered();
    if (reply) return reply;

    const { rest } = splitRequests(message);
    const { reading, usage } = await engine.read(rest, signal);
    const embedding = await embed(rest, signal);
    // Nothing is locked while a model thinks, so a writer that is overtaken replies afresh.
    let spent = usage;
    while (!reply) {
      const { place, recent: episodes, profile: before } = histories.of(userId);
      const profile = copyProfile(before);
      takeIn(profile, { message, reading, sentAt }, episodes.at(-1)?.sessionId !== sessionId);
      const recent = episodes
        .filter((episode) => episode.sessionId === sessionId)
        .map((episode) => ({ message: episode.message, reply: episode.reply.reply }));
      const written = await engine.reply({ message, profile, recent }, signal);
      signal?.throwIfAborted();
      spent = addUsage(spent, written.usage);
      const draft = {
        reply: written.text,
        engines: enginesUsed(message, profile),
        ...(model && { model: model.name }),
        ...(spent && { usage: spent }),
      };
      const episode = { sessionId, message, sentAt, reading, reply: draft, embedding };
      reply = append(userId, place, episode, key || undefined) ? draft : answered();
    }
    return reply;
  }

  return {
    send,
    ingest,
    capabilities: async () => ({
      idempotent: true,
      volatile: store.inMemory,
      clock: true,
      memory: true,
      search: true,
      snapshot: true,
    }),
    memory: async ({ userId }) => memoryOf(histories.of(userId).profile),
    async search({ userId, query, limit, signal }) {
      const { passages } = histories.of(userId);
      const results = embedder
        ? await searchByMeaning(passages, query, embedder, signal)
        : searchByWords(passages, query);
      return results.slice(0, Math.max(0, limit));
    },
    async closeUser({ userId }) {
      store.remove(userId);
      histories.forget(userId);
    },
    snapshot: async ({ userId }) => store.end(userId).position,
    restore: async ({ userId, snapshot }) => store.copy(snapshot, userId),
    dispose: async () => store.close(),
  };
}
