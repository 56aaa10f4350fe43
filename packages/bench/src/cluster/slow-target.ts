import { once } from "node:events";
import { createServer } from "node:http";

/** A server that answers every message after a fixed wait, and counts them. */
export interface SlowTarget {
  url: string;
  /** The messages so far, and the time from the first one's arrival to the last answer. */
  read(): { messages: number; seconds: number };
  close(): void;
}

export async function slowTarget(latencyMs: number): Promise<SlowTarget> {
  let messages = 0;
  let first: number | undefined;
  let last = 0;
  const server = createServer((request, response) => {
    request.resume();
    response.setHeader("content-type", "application/json");
    if (request.url === "/capabilities") return void response.end('{"idempotent":true}');
    if (request.url !== "/chat") return void response.writeHead(404).end("{}");
    first ??= performance.now();
    setTimeout(() => {
      response.end('{"reply":"Thank you for telling me. What else is new?"}');
      messages += 1;
      last = performance.now();
    }, latencyMs);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === "object" ? address?.port : 0}`,
    read: () => ({ messages, seconds: (last - (first ?? 0)) / 1000 }),
    close: () => server.close().closeAllConnections(),
  };
}
