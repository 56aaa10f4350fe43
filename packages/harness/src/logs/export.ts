import {
  type Log,
  plannedConversations,
  type Run,
  readRun,
  type StoredEvent,
} from "@doubleblind/core";
import { streamOf } from "@doubleblind/core/internal";
import { findRun } from "./find.js";

export const answerStreamsOf = ({ judgements, readings }: Run): string[] => [
  ...judgements.map(streamOf.judgement),
  ...(readings?.keys ?? []).map(streamOf.reading),
];

/** Every stream that belongs to a run, other than its own and its amendments. */
export function streamsOf(run: Run): string[] {
  return [
    ...run.plan.flatMap((entry) =>
      plannedConversations(run, entry).map(({ id }) => streamOf.conversation(id)),
    ),
    ...answerStreamsOf(run),
  ];
}

/** A run's events, stream by stream. On a live run, each stream is whole up to some event. */
export async function* exportRun(log: Log, run?: string): AsyncGenerator<StoredEvent> {
  const found = await readRun(log, (await findRun(log, run)).id);
  yield* await log.read(streamOf.run(found.id), { to: found.seq });
  for (const stream of streamsOf(found)) yield* await log.read(stream);
  yield* await log.read(streamOf.amendments(found.id));
}
