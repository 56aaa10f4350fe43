import { linesOf } from "./lines.js";

/** One server-sent event, or one line of NDJSON. */
export interface StreamEvent {
  name: string;
  data: string;
  /** The stream ended inside this event, so its data may be cut short. */
  unfinished?: true;
}

/** Server-sent events as the HTML standard reads them, except that a cut-off last one is reported. */
export async function* serverSentEvents(
  pieces: AsyncIterable<string>,
): AsyncGenerator<StreamEvent> {
  let name = "";
  let data: string[] = [];
  for await (const line of linesOf(pieces)) {
    if (line === "") {
      // The standard drops an event without data, but servers end streams with a bare `event: done`.
      if (data.length > 0 || name) yield { name: name || "message", data: data.join("\n") };
      name = "";
      data = [];
      continue;
    }
    const colon = line.includes(":") ? line.indexOf(":") : line.length;
    const field = line.slice(0, colon);
    const value = line.slice(colon + 1).replace(/^ /, "");
    if (field === "data") data.push(value);
    if (field === "event") name = value;
  }
  if (data.length > 0 || name) {
    yield { name: name || "message", data: data.join("\n"), unfinished: true };
  }
}

export async function* jsonLines(pieces: AsyncIterable<string>): AsyncGenerator<StreamEvent> {
  for await (const line of linesOf(pieces)) {
    if (line.trim() !== "") yield { name: "message", data: line };
  }
}
