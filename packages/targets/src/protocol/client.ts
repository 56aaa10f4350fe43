import {
  CallError,
  type Capabilities,
  capabilitiesSchema,
  memorySchema,
  replySchema,
  searchResultSchema,
  type Target,
} from "@doubleblind/core";
import { credentialsIn, type HttpRequest, sendHttp } from "@doubleblind/models";
import { z } from "zod";
import { checked, isWebPage, parseJson, webPage } from "../answers.js";
import type { Page } from "../http/memory/next-page.js";
import { allPages, joinPages, urlOfPage } from "../http/memory/pages.js";
import { below, lowerCased, webUrl } from "../web-url.js";

/** How to reach a server that speaks the protocol. */
export interface ProtocolOptions {
  /** Sent with every request. */
  headers?: Readonly<Record<string, string>>;
  /** Kept out of errors. Credentials in the URL and headers always are. */
  secrets?: readonly string[];
}

interface Call {
  signal: AbortSignal | undefined;
  /** Goes in the query. */
  userId?: string;
  body?: object;
  key?: string;
  /** In place of the route's own address. */
  url?: URL;
}

/** How frameworks answer for a route that they do not have. */
const NO_SUCH_ROUTE = [404, 405, 501];

/** Once these have answered, going on without them would blame the target for what it never got. */
const NEVER_SKIPPED = ["/settle", "/ingest", "/assessment"];

/** How an API of another shape answers our requests. */
const MISUNDERSTOOD = [...NO_SUCH_ROUTE, 400, 415, 422];

const OTHER_API =
  "For any other API, write its url, body and reply in a target file, and pass --target target.yaml. `doubleblind init` writes an example.";

const resultsSchema = z.object({ results: z.array(searchResultSchema) });
const snapshotSchema = z.object({ snapshot: z.string() });
const restoredSchema = z.object({ restored: z.boolean() });

/** A target that speaks Doubleblind's HTTP protocol at this base URL. */
export function protocolTarget(url: string, options: ProtocolOptions = {}): Target {
  const base = webUrl(url);
  const headers = { accept: "application/json", ...lowerCased(options.headers) };
  const secrets = [...(options.secrets ?? []), ...credentialsIn(base, headers)];
  const routes = new Map<string, URL>();
  const offered = new Set<string>();

  function urlOf(route: string, userId: string | undefined): URL {
    const fixed = routes.get(route) ?? below(base, route);
    routes.set(route, fixed);
    if (userId === undefined) return fixed;
    const address = new URL(fixed);
    address.searchParams.set("userId", userId);
    return address;
  }

  /** The body of the answer, or `undefined` if the server has no such route. */
  async function call(
    method: HttpRequest["method"],
    route: string,
    request: Call,
  ): Promise<string | undefined> {
    const { signal, userId, body, key } = request;
    const response = await sendHttp({
      url: request.url ?? urlOf(route, userId),
      method,
      headers: {
        ...(body && { "content-type": "application/json" }),
        ...(key !== undefined && { "idempotency-key": key }),
        ...headers,
      },
      body: body && JSON.stringify(body),
      signal,
      secrets,
    });
    if (response.ok) {
      const text = await response.text();
      if (route === "/chat") return text;
      const page = offered.has(route) && webPage(text, route, true);
      if (page) throw page;
      if (!isWebPage(text)) offered.add(route);
      return text;
    }
    const failure = await response.failure();
    if (route === "/chat" || !NO_SUCH_ROUTE.includes(response.status)) throw failure;
    if (!offered.has(route) || !NEVER_SKIPPED.includes(route)) return undefined;
    throw new CallError(failure.message, { kind: "transient", status: response.status });
  }

  /** Until a server has replied once, a refusal or a strange answer suggests that it is another API. */
  function advise(error: unknown): never {
    if (offered.has("/chat") || !(error instanceof CallError) || error.kind !== "permanent")
      throw error;
    const { message, kind, status } = error;
    if (status !== undefined && !MISUNDERSTOOD.includes(status)) throw error;
    const doubled = /\/chat\/?$/.test(base.pathname) ? " If it does, leave /chat off the URL." : "";
    const advice = `A bare URL must speak Doubleblind's protocol.${doubled} ${OTHER_API}`;
    throw new CallError(`${message} ${advice}`, { kind, status });
  }

  const read = <T>(schema: z.ZodType<T>, what: string, body: string): T =>
    checked(schema, parseJson(body, secrets), what);
  const readIfOffered = <T>(
    schema: z.ZodType<T>,
    what: string,
    body: string | undefined,
  ): T | undefined => (body === undefined ? undefined : read(schema, what, body));

  return {
    async send({ userId, sessionId, message, sentAt, idempotencyKey, signal }) {
      const key = idempotencyKey ?? crypto.randomUUID();
      const body = { userId, sessionId, message, sentAt };
      const reply = await call("POST", "/chat", { body, key, signal })
        .then((text) => read(replySchema, "reply", text ?? ""))
        .catch(advise);
      offered.add("/chat");
      return reply;
    },
    async capabilities({ signal }) {
      const declared: Capabilities = await call("GET", "/capabilities", { signal })
        .then((body) =>
          // An app that serves its front page at every unknown path has no such route either.
          body === undefined || isWebPage(body)
            ? {}
            : read(capabilitiesSchema, "list of capabilities", body),
        )
        .catch(advise);
      return {
        ...declared,
        idempotent: declared.idempotent ?? false,
        snapshot: declared.snapshot ?? false,
      };
    },
    async startAssessment({ userId, sessionId, topic, maxTurns, scale, lesson, signal }) {
      const body = { userId, sessionId, topic, maxTurns, scale, lesson };
      return readIfOffered(
        replySchema,
        "opening",
        await call("POST", "/assessment", { body, signal }),
      );
    },
    async ingest({ userId, sessionId, sentAt, messages, signal }) {
      const body = { userId, sessionId, sentAt, messages };
      return (await call("POST", "/ingest", { body, signal })) !== undefined;
    },
    async settle({ userId, signal }) {
      await call("POST", "/settle", { body: { userId }, signal });
    },
    async memory({ userId, signal }) {
      const pageAt = async (url: URL): Promise<Page | undefined> => {
        const body = await call("GET", "/memory", { url, signal });
        if (body === undefined || isWebPage(body)) return undefined;
        return { data: parseJson(body, secrets), url, headers: {} };
      };
      const first = await pageAt(urlOf("/memory", userId));
      if (!first) return undefined;
      const pages = await allPages(first, { facts: "facts" }, (last, next) =>
        pageAt(urlOfPage(last, next)),
      );
      return joinPages(pages.map((data) => checked(memorySchema, data, "memory")));
    },
    async search({ userId, query, limit, sentAt, signal }) {
      const body = await call("POST", "/search", {
        body: { userId, query, limit, sentAt },
        signal,
      });
      return readIfOffered(resultsSchema, "search result", body)?.results;
    },
    async snapshot({ userId, signal }) {
      const body = await call("POST", "/snapshot", { body: { userId }, signal });
      return read(snapshotSchema, "snapshot", body ?? "{}").snapshot;
    },
    async restore({ userId, snapshot, signal }) {
      const body = await call("POST", "/restore", { body: { userId, snapshot }, signal });
      return readIfOffered(restoredSchema, "answer to /restore", body)?.restored ?? false;
    },
    async closeUser({ userId, signal }) {
      await call("DELETE", "/user", { userId, signal });
    },
  };
}
