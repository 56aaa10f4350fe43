import { createParser } from "eventsource-parser";
import { linesOf } from "./lines.js";

/** One server-sent event, or one line of NDJSON. */
export interface StreamEvent {
  name: string;
  data: string;
  /** The stream ended inside this event, so its data may be cut short. */
  unfinished?: true;
}

/** The standard drops an event without data, but servers end streams with a bare `event: done`. */
const END = "data:\n\n";

/** Server-sent events as the HTML standard reads them, except that a cut-off last one is reported. */
export async function* serverSentEvents(
  pieces: AsyncIterable<string>,
): AsyncGenerator<StreamEvent> {
  const events: StreamEvent[] = [];
  const { feed } = createParser({
    onEvent({ event, data }) {
      if (event || data) events.push({ name: event ?? "message", data: data.slice(0, -1) });
    },
  });
  for await (const line of linesOf(pieces)) {
    feed(line === "" ? END : `${line}\n`);
    yield* events.splice(0);
  }
  feed(END);
  for (const event of events) yield { ...event, unfinished: true };
}

export async function* jsonLines(pieces: AsyncIterable<string>): AsyncGenerator<StreamEvent> {
  for await (const line of linesOf(pieces)) {
    if (line.trim() !== "") yield { name: "message", data: line };
  }
}
