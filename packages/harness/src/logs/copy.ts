import { isDeepStrictEqual } from "node:util";
import { InputError, type Log, readRun, type StoredEvent } from "@doubleblind/core";
import { addAmendments, readAmendments, streamOf } from "@doubleblind/core/internal";
import pLimit from "p-limit";
import { refreshScore } from "../scoring/note-score.js";
import { streamsOf } from "./export.js";
import { findRun } from "./find.js";

/** Appends whatever `to` lacks of a stream, and answers with how many events that was. */
async function extend(to: Log, stream: string, events: readonly StoredEvent[]): Promise<number> {
  const held = await to.read(stream);
  const last = Math.min(held.length, events.length) - 1;
  const same = (a?: StoredEvent, b?: StoredEvent): boolean =>
    a?.at === b?.at && a?.type === b?.type && isDeepStrictEqual(a?.data, b?.data);
  if (!same(held[last], events[last])) {
    // Two logs may each have got an answer to the same question, and either will do.
    if ([streamOf.judgement(""), streamOf.reading("")].some((kind) => stream.startsWith(kind)))
      return 0;
    throw new InputError(`Both logs have ${stream}, and it went on differently in each.`);
  }
  const missing = events.slice(held.length);
  if (missing.length > 0) await to.append(stream, held.length, missing);
  return missing.length;
}

/** Copies streams, many at a time so that they share commits. Answers with the events added. */
export async function copyStreams(
  from: Log,
  to: Log,
  streams: readonly (readonly [source: string, destination: string])[],
): Promise<number> {
  const added = await pLimit(32).map(streams, async ([source, destination]) =>
    extend(to, destination, await from.read(source)),
  );
  return added.reduce((sum, count) => sum + count, 0);
}

/** Copies a run to another log, even while it is being written. Copying again adds only what is new. */
export async function copyRun(
  from: Log,
  to: Log,
  run?: string,
): Promise<{ runId: string; added: number }> {
  const { id } = await findRun(from, run);
  // Before the run, which then names every answer that they rest on.
  const amendments = await readAmendments(from, id);
  const found = await readRun(from, id);
  const stream = streamOf.run(found.id);
  // Read first and written last: the copy never claims to be further along than its conversations.
  const own = await from.read(stream, { to: found.seq });
  let added = await copyStreams(
    from,
    to,
    streamsOf(found).map((name) => [name, name] as const),
  );
  added += await extend(to, stream, own);
  added += await addAmendments(to, id, amendments);
  await refreshScore(to, id);
  return { runId: id, added };
}
