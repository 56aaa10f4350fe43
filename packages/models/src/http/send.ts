import { CallError } from "@doubleblind/core";
import type { Dispatcher } from "undici";
import { dispatcherFor, proxyFor } from "./dispatcher.js";
import { networkError, proxyError } from "./failures.js";
import { HttpResponse, type Origin } from "./response.js";
import { basicAuthorization, credentialsIn, redact } from "./secrets.js";

// The caller's deadline is the only one: a slow model can be silent for many minutes.
const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };
const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

/** Keeps cookies between requests. A `tough-cookie` jar is one. */
export interface Cookies {
  getCookieStringSync(url: string): string;
  setCookieSync(cookie: string, url: string, options: { ignoreError: true }): unknown;
}

/** One HTTP request. */
export interface HttpRequest {
  /** A user name and password in it are sent as basic authentication. */
  url: URL;
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** By lower-case name. */
  headers?: Readonly<Record<string, string>>;
  body?: string;
  /** Covers the body of the answer too. Its reason is thrown. */
  signal?: AbortSignal;
  /** The most to read, after decompression. Defaults to 16 MiB. */
  maxBytes?: number;
  cookies?: Cookies;
  /** Defaults to what `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` say. */
  proxy?: string;
  /** Kept out of errors, along with whatever in the URL and headers looks like a credential. */
  secrets?: readonly string[];
}

function headersOf({ url, headers, cookies }: HttpRequest): Record<string, string> {
  const all: Record<string, string> = {
    "accept-encoding": "gzip, br",
    "user-agent": "node",
    ...headers,
  };
  const basic = basicAuthorization(url);
  if (basic) all.authorization ??= basic;
  const kept = cookies?.getCookieStringSync(url.href);
  if (kept) all.cookie = all.cookie ? `${all.cookie}; ${kept}` : kept;
  return all;
}

async function exchange(request: HttpRequest): Promise<HttpResponse> {
  const { url, method, body, signal, cookies, maxBytes } = request;
  const headers = headersOf(request);
  const secrets = (): string[] => [...(request.secrets ?? []), ...credentialsIn(url, headers)];
  const who = redact(`${method} ${url.origin}${url.pathname}`, request.secrets ?? []);
  const proxy = request.proxy ?? proxyFor(url, process.env);
  const via = proxy && URL.canParse(proxy) ? `, through the proxy at ${new URL(proxy).host},` : "";
  const origin: Origin = { who: who + via, secrets, signal, maxBytes };

  let answer: Dispatcher.ResponseData;
  try {
    const dispatcher = await dispatcherFor(proxy);
    // Only now, so that a request which is aborted already can load the client ahead of a timed one.
    signal?.throwIfAborted();
    const path = url.pathname + url.search;
    answer = await dispatcher.request({
      origin: url.origin,
      path,
      method,
      headers,
      body,
      signal,
      ...NO_TIMEOUTS,
    });
  } catch (error) {
    if (signal?.aborted) throw signal.reason;
    throw (
      (proxy && via && proxyError(who, proxy, error)) || networkError(origin.who, error, secrets())
    );
  }

  for (const cookie of [answer.headers["set-cookie"] ?? []].flat()) {
    cookies?.setCookieSync(cookie, url.href, { ignoreError: true });
  }
  const received: Record<string, string | undefined> = {};
  for (const [name, value] of Object.entries(answer.headers)) {
    received[name] = Array.isArray(value) ? value.join(", ") : value;
  }
  return new HttpResponse(answer.statusCode, received, answer.body, origin);
}

/** Messages and keys go only where the user said: to the same origin, or to its HTTPS twin. */
function redirected(request: HttpRequest, status: number, location: string): HttpRequest {
  const from = request.url;
  const url = URL.canParse(location, from.href) ? new URL(location, from) : undefined;
  const upgraded = url?.protocol === "https:" && url.host === from.host;
  if (!url || !(url.origin === from.origin || upgraded)) {
    const message = `${from.origin} redirects to ${url?.origin ?? "a broken address"}. If that is the right server, name it instead.`;
    throw new CallError(redact(message, request.secrets ?? []), { kind: "permanent", status });
  }
  url.username = from.username;
  url.password = from.password;
  const acted = status === 302 || status === 303;
  return acted ? { ...request, url, method: "GET", body: undefined } : { ...request, url };
}

/**
 * Makes one try at a request, on a kept-alive connection and for much less CPU than `fetch`. Any
 * status is an answer; no answer is a `CallError`.
 */
export async function sendHttp(first: HttpRequest): Promise<HttpResponse> {
  let request = first;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const acted = request.method !== first.method;
    const response = await exchange(request).catch((error: unknown) => {
      throw acted && error instanceof CallError ? inDoubt(error) : error;
    });
    const { location } = response.headers;
    if (!location || !REDIRECTS.includes(response.status)) {
      if (acted && !response.ok) throw inDoubt(await response.failure());
      return response;
    }
    await response.text();
    request = redirected(request, response.status, location);
  }
  const message = `${first.url.origin} redirected more than ${MAX_REDIRECTS} times.`;
  throw new CallError(message, { kind: "permanent" });
}

/** The server took the message before it redirected, whatever became of the second request. */
function inDoubt({ message, kind, status, retryAfterMs }: CallError): CallError {
  return new CallError(message, { kind, status, retryAfterMs });
}
