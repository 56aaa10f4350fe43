import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { CallError, InputError, type Target } from "@doubleblind/core";
import { listen, messageOf } from "@doubleblind/core/internal";
import { type Route, routesOf } from "./routes.js";

/** Where and how to serve a target. */
export interface ServeOptions {
  /** Defaults to 127.0.0.1. The server has no authentication, so think before opening it up. */
  host?: string;
  /** Defaults to any free port. */
  port?: number;
  /** More GET routes, by path. Each answers with JSON. */
  routes?: Readonly<Record<string, () => unknown>>;
}

/** A server that is listening. */
export interface ServedTarget {
  /** The base URL, for `protocolTarget` or `--target`. */
  url: string;
  /** Stops the server. The target is left to its owner. */
  close(): Promise<void>;
}

const MAX_BODY_BYTES = 4 * 1024 * 1024;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[?::1\]?)(:\d+)?$/i;

class Rejection extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  // The excess is read and dropped, or the client would see a reset instead of the answer.
  request.on("data", (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes <= MAX_BODY_BYTES) chunks.push(chunk);
  });
  await once(request, "end");
  if (bytes > MAX_BODY_BYTES) throw new Rejection(413, "The body is over the limit of 4 MiB.");
  try {
    return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
  } catch {
    throw new Rejection(400, "The body is not JSON.");
  }
}

/** Any web page can make a browser post to loopback, or point a name of its own there. */
function refuseWebPages({ headers: { host = "", origin } }: IncomingMessage, local: boolean): void {
  const foreign = origin !== undefined && origin.replace(/^https?:\/\//, "") !== host;
  if (foreign || (local && !LOOPBACK.test(host))) {
    throw new Rejection(403, "Requests from other sites are refused.");
  }
}

function statusOf(error: unknown): number {
  if (error instanceof Rejection) return error.status;
  if (error instanceof InputError) return 400;
  // A fatal fault behind the target, such as its model's bad key, must stop the client's run too.
  if (error instanceof CallError) return { fatal: 403, permanent: 422, transient: 502 }[error.kind];
  return 500;
}

async function answer(
  routes: ReadonlyMap<string, Route>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<unknown> {
  const { pathname, searchParams } = new URL(request.url ?? "/", "http://localhost");
  const name = `${request.method} ${pathname}`;
  const route = routes.get(name);
  if (!route) throw new Rejection(404, `There is no route ${name}.`);

  const hungUp = new AbortController();
  response.on("close", () => response.writableEnded || hungUp.abort());
  const body = await route({
    input: request.method === "POST" ? await readJson(request) : Object.fromEntries(searchParams),
    idempotencyKey: request.headers["idempotency-key"]?.toString(),
    signal: hungUp.signal,
  });
  if (body === undefined) throw new Rejection(404, `This target does not offer ${name}.`);
  return body;
}

/** Offers any target over Doubleblind's HTTP protocol. */
export async function serveTarget(
  target: Target,
  options: ServeOptions = {},
): Promise<ServedTarget> {
  const { host = "127.0.0.1", port = 0 } = options;
  // Node would take an empty host to mean every interface.
  if (!host) throw new InputError("The host is empty. Leave it out to use loopback.");
  const routes = routesOf(target);
  for (const [path, get] of Object.entries(options.routes ?? {})) {
    routes.set(`GET ${path}`, async () => get());
  }

  const server = createServer({ keepAliveTimeout: 65_000 }, async (request, response) => {
    let json: string;
    try {
      refuseWebPages(request, LOOPBACK.test(host));
      json = JSON.stringify(await answer(routes, request, response));
    } catch (error) {
      response.statusCode = statusOf(error);
      json = JSON.stringify({ error: messageOf(error) });
    }
    response.setHeader("content-type", "application/json").end(json);
  });
  return listen(server, host, port);
}
