import { ConflictError } from "../errors.js";
import { type AmendmentEvent, decodeAmendmentEvent, encodeEvent } from "../events/codec.js";
import type { Log } from "./log.js";
import { streamOf } from "./streams.js";

/** Something said of a run afterwards, and when, as an ISO 8601 time. */
export type Amendment = AmendmentEvent & { at: string };

const orderOf = ({ at, data }: Amendment): string => `${at} ${data.id}`;

/** Oldest first: by time and not by `seq`, so that logs agree in whatever order they were merged. */
export async function readAmendments(log: Log, runId: string): Promise<Amendment[]> {
  const stored = await log.read(streamOf.amendments(runId));
  return stored
    .map((event): Amendment => ({ ...decodeAmendmentEvent(event), at: event.at }))
    .sort((a, b) => (orderOf(a) < orderOf(b) ? -1 : 1));
}

/** Appends those that the log lacks, and answers with how many. A lost race is run again. */
export async function addAmendments(
  log: Log,
  runId: string,
  amendments: readonly Amendment[],
): Promise<number> {
  for (;;) {
    const held = await readAmendments(log, runId);
    const ids = new Set(held.map(({ data }) => data.id));
    const events = amendments
      .filter(({ data }) => !ids.has(data.id))
      .map((amendment) => encodeEvent(amendment, new Date(amendment.at)));
    try {
      if (events.length > 0) await log.append(streamOf.amendments(runId), held.length, events);
      return events.length;
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
    }
  }
}

/** Appends new events, all or none. Each is dated after all before it, even if this clock is behind. */
export async function amend(
  log: Log,
  runId: string,
  events: readonly AmendmentEvent[],
): Promise<void> {
  const last = (await readAmendments(log, runId)).at(-1);
  const first = Math.max(Date.now(), last ? Date.parse(last.at) + 1 : 0);
  const dated = events.map((event, n) => ({ ...event, at: new Date(first + n).toISOString() }));
  await addAmendments(log, runId, dated);
}
