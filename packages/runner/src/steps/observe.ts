import {
  CallError,
  type Memory,
  memorySchema,
  type Search,
  type SearchRequest,
  type StrangerView,
  searchResultSchema,
} from "@doubleblind/core";
import { memoryDifference } from "@doubleblind/core/internal";
import type { Journal } from "../conversation/journal.js";
import type { Gateway } from "../gateway/gateway.js";
import { lookUp } from "./look-up.js";

/** The same for every target, and more than the default rubric looks at, so that it can look further. */
const SEARCH_LIMIT = 10;

const resultsSchema = searchResultSchema.array();

function memoryOf(
  gateway: Gateway,
  userId: string,
  hasAnswered = false,
): Promise<Memory | undefined> {
  return lookUp(gateway, { what: "memory", hasAnswered }, async (signal) => {
    const answer = await gateway.target.memory?.({ userId, signal });
    return answer === undefined ? undefined : gateway.accept(memorySchema, answer, "memory");
  });
}

/** What the target holds about the user once it has settled, if it shows that at all. */
export async function readMemory(journal: Journal, gateway: Gateway): Promise<Memory | undefined> {
  const { target } = gateway;
  const { userId, capabilities, memory: history } = journal.attempt;
  await journal.commit();
  if (capabilities?.settle)
    await gateway.call(async (signal) => target.settle?.({ userId, signal }));
  if (!capabilities?.memory) return undefined;
  return memoryOf(gateway, userId, history !== undefined);
}

/** Logs how the last turn changed the target's memory. */
export async function observe(journal: Journal, gateway: Gateway): Promise<void> {
  const { userId, capabilities, memory: history, turns } = journal.attempt;
  const memory = await readMemory(journal, gateway);
  const snapshot = capabilities?.snapshot
    ? await gateway.call(async (signal) => gateway.target.snapshot?.({ userId, signal }))
    : undefined;
  journal.record({
    type: "memory.observed",
    data: {
      turn: turns.length,
      ...(memory && memoryDifference(history, memory)),
      snapshot: snapshot === undefined ? undefined : gateway.redact(String(snapshot)),
    },
  });
}

async function searchAs(
  gateway: Gateway,
  { userId, query, sentAt }: Pick<SearchRequest, "userId" | "query" | "sentAt">,
  hasAnswered = false,
): Promise<Search> {
  const request = { query, limit: SEARCH_LIMIT };
  const results = await lookUp(gateway, { what: "search", hasAnswered }, async (signal) => {
    const answer = await gateway.target.search?.({
      ...request,
      ...(sentAt && { sentAt }),
      userId,
      signal,
    });
    return answer === undefined
      ? undefined
      : gateway.accept(resultsSchema, answer, "search result");
  });
  return results ? { ...request, results: results.slice(0, SEARCH_LIMIT) } : request;
}

/** Logs one search of the user's memories. */
export async function search(
  journal: Journal,
  gateway: Gateway,
  { query, sentAt }: { query: string; sentAt?: string },
): Promise<void> {
  const { userId, capabilities, searches } = journal.attempt;
  const hasAnswered = searches.some(({ results }) => results);
  if (capabilities?.search) await journal.commit();
  const data = capabilities?.search
    ? await searchAs(gateway, { userId, query, sentAt }, hasAnswered)
    : { query, limit: SEARCH_LIMIT };
  journal.record({ type: "search.answered", data });
}

/** Logs what search and memory show the second user. It only reads, so it is safe to do again. */
export async function observeStranger(
  journal: Journal,
  gateway: Gateway,
  { userId, queries }: { userId: string; queries: readonly string[] },
): Promise<void> {
  const { capabilities } = journal.attempt;
  const seen: StrangerView = { searches: [] };
  // A target may fail on a user who has told it nothing. That is no leak, and voids no test.
  const noteRefusal = (error: unknown): void => {
    const refused =
      error instanceof CallError &&
      (error.kind === "permanent" || error.status === 500 || error.status === 200);
    if (!refused || gateway.shutdown.stop) throw error;
    seen.refused ??= gateway.redact(error.message);
  };
  const searchAll = async (): Promise<void> => {
    for (const query of queries) seen.searches.push(await searchAs(gateway, { userId, query }));
  };
  const read = async (): Promise<void> => {
    seen.memory = await memoryOf(gateway, userId);
  };

  await journal.commit();
  if (capabilities?.search) await searchAll().catch(noteRefusal);
  if (capabilities?.memory) await read().catch(noteRefusal);
  journal.record({ type: "stranger.observed", data: seen });
}
