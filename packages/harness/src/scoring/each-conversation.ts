import { setImmediate } from "node:timers/promises";
import { type Conversation, type Log, type RunHeader, replay } from "@doubleblind/core";
import { CheckCache } from "@doubleblind/scorers";
import { checksVersion } from "@doubleblind/scorers/internal";
import { BLOCK_SIZE, FindingsStore } from "./findings-store.js";

/** Enough conversations at once to keep a judge busy, and few enough that any run fits in memory. */
const AT_ONCE = 16;
/** A stop lets a short scoring end, with the answers that it has. */
const GRACE_MS = 1000;

/**
 * Gives `work`'s result for each conversation of a run, in order. Throws the reason of a `signal`
 * that comes meanwhile. One that came before has stopped the run, whose report is still wanted.
 */
export async function* eachConversation<T>(
  log: Log,
  run: RunHeader,
  { signal, cacheFolder }: { signal?: AbortSignal; cacheFolder?: string },
  work: (conversation: Conversation, cache: CheckCache) => Promise<T>,
): AsyncGenerator<T> {
  // A small run is scored in a moment, and leaves no files.
  const store =
    cacheFolder !== undefined && run.conversations > BLOCK_SIZE
      ? new FindingsStore(cacheFolder, await checksVersion())
      : undefined;
  const stop = signal?.aborted ? undefined : signal;
  let deadline: number | undefined;
  const underWay: Promise<T>[] = [];
  for await (const conversation of replay(log, run.id)) {
    // Neither SQLite nor the checks ever wait, so without this a Ctrl-C would not be heard.
    await setImmediate();
    if (stop?.aborted) deadline ??= Date.now() + GRACE_MS;
    if (deadline !== undefined && Date.now() > deadline) {
      await Promise.allSettled(underWay);
      stop?.throwIfAborted();
    }
    store?.flush(conversation.number - AT_ONCE);
    const result = work(conversation, store ?? new CheckCache());
    // It is awaited in its turn.
    result.catch(() => undefined);
    if (underWay.push(result) === AT_ONCE) yield* underWay.splice(0, 1);
  }
  yield* underWay;
  store?.flush();
}
