import { z } from "zod";
import { LogError } from "../errors.js";
import type { NewEvent, StoredEvent } from "../log/log.js";
import { amendmentEvents } from "./amendment-events.js";
import { conversationEvents, laterConversationEvents } from "./conversation-events.js";
import { judgementEvents, readingEvents, runEvents } from "./run-events.js";

type Schemas = Record<string, z.ZodType>;
type EventOf<S> = { [T in keyof S]: { type: T; data: z.output<S[T]> } }[keyof S];

type ReleasedEvents = typeof conversationEvents;
export interface ConversationEvents extends ReleasedEvents {}

/** Something that happened in a conversation. */
export type ConversationEvent = EventOf<ConversationEvents>;
/** Something that happened to a run. */
export type RunEvent = EventOf<typeof runEvents>;
/** Something that a judge said. */
export type JudgementEvent = EventOf<typeof judgementEvents>;
type ReadingEvent = EventOf<typeof readingEvents>;
export type AmendmentEvent = EventOf<typeof amendmentEvents>;
/** Any event of the log. */
export type LogEvent = ConversationEvent | RunEvent | JudgementEvent;

/**
 * Rows are never rewritten. To change an event, add a pure function here that lifts the data of
 * its latest version to the new shape: the first lifts version 1, the second version 2, and so on.
 */
const upcasters: Readonly<Record<string, readonly ((data: unknown) => unknown)[]>> = {
  // Version 2 may freeze probes, which a reader of version 1 would drop, and then ask others.
  "scenario.planned": [(data) => data],
  // In version 2 a grade is on any scale, where an "E" may be the worst.
  "target.replied": [(data) => data],
};

const currentVersion = (type: string): number => 1 + (upcasters[type]?.length ?? 0);

/** An event as a log takes it. */
export function encodeEvent(
  { type, data }: LogEvent | ReadingEvent | AmendmentEvent,
  at: Date,
): NewEvent {
  return { type, version: currentVersion(type), at: at.toISOString(), data };
}

function decoder<S extends Schemas>(schemas: S): (event: StoredEvent) => EventOf<S> {
  // A replay parses a million events, but a listing only a few, so each type is compiled when met.
  const compiled = new Map<string, z.ZodType>();
  const compile = (type: string): z.ZodType | undefined => {
    const schema = Object.hasOwn(schemas, type) ? schemas[type] : undefined;
    return schema && compiled.set(type, z.compile(schema)).get(type);
  };

  return ({ stream, seq, type, version, data }) => {
    const schema = compiled.get(type) ?? compile(type);
    if (!schema || version > currentVersion(type)) {
      throw new LogError(
        `Event ${seq} of ${stream} is "${type}" version ${version}, which this release does not know. Upgrade Doubleblind to read it.`,
      );
    }
    const lifted = upcasters[type]?.slice(version - 1).reduce((old, lift) => lift(old), data);
    const parsed = schema.safeParse(lifted ?? data);
    if (!parsed.success) {
      throw new LogError(
        `Event ${seq} of ${stream} ("${type}") is damaged: ${z.prettifyError(parsed.error)}`,
      );
    }
    // The data was just parsed by the schema of this very type, a link that TypeScript cannot see.
    return { type, data: parsed.data } as EventOf<S>;
  };
}

export const decodeConversationEvent = decoder({
  ...conversationEvents,
  ...laterConversationEvents,
});
export const decodeRunEvent = decoder(runEvents);
/** Reads a stored event of a judge's answers. */
export const decodeJudgementEvent = decoder(judgementEvents);
export const decodeAmendmentEvent = decoder(amendmentEvents);
export const decodeReadingEvent = decoder(readingEvents);
