import { APIConnectionError, OpenAI } from "openai";
import { sendHttp } from "./http/send.js";
import { Refused } from "./refused.js";

type Built = Awaited<ReturnType<OpenAI["buildRequest"]>>;
type RequestOptions = Parameters<OpenAI["buildRequest"]>[0];

/** Where the SDK sends its requests, and what it adds to them. */
export interface Connection {
  url: URL;
  apiKey?: string;
  headers?: Readonly<Record<string, string>>;
  secrets: readonly string[];
}

/** A body that has been read already. A web stream around it would cost more than the request. */
class ReadResponse extends Response {
  readonly #body: string;

  constructor(body: string) {
    super(null);
    this.#body = body;
  }

  override readonly text = async (): Promise<string> => this.#body;
}

/** Carries our own error through the SDK, which replaces any error that mentions a timeout. */
class Carrier extends Error {
  constructor(readonly failure: unknown) {
    super("The request failed.");
  }
}

/**
 * The SDK on a lighter transport. It hands over bodies as text, so that the caller can explain an
 * error inside a 200, a page of HTML, or an error in a shape that the SDK would drop.
 */
export class Client extends OpenAI {
  readonly #connection: Connection;
  readonly #built = new Map<string, Built>();
  #headers: Record<string, string> | undefined;

  constructor(connection: Connection) {
    const { url, apiKey, headers } = connection;
    super({
      baseURL: url.origin + url.pathname,
      defaultQuery: Object.fromEntries(url.searchParams),
      apiKey: apiKey ?? "none",
      defaultHeaders: { ...(apiKey === undefined && { authorization: null }), ...headers },
      maxRetries: 0,
      logLevel: "off",
    });
    this.#connection = connection;
  }

  /** The URL and headers of a route never change, and building them is most of the SDK's cost. */
  override async buildRequest(options: RequestOptions): Promise<Built> {
    const built =
      this.#built.get(options.path) ?? (await super.buildRequest({ ...options, signal: null }));
    this.#built.set(options.path, built);
    const req = { ...built.req, body: JSON.stringify(options.body), signal: options.signal };
    return { ...built, req };
  }

  override async fetchWithTimeout(address: unknown, init: RequestInit = {}): Promise<Response> {
    const { url: base, secrets } = this.#connection;
    const url = new URL(String(address));
    if (base.username || base.password) {
      url.username = base.username;
      url.password = base.password;
    }
    this.#headers ??= Object.fromEntries(new Headers(init.headers));
    try {
      const response = await sendHttp({
        url,
        method: "POST",
        headers: this.#headers,
        body: String(init.body),
        signal: init.signal ?? undefined,
        secrets,
      });
      const body = await response.text();
      if (!response.ok) throw new Refused(response.status, body, response.headers);
      return new ReadResponse(body);
    } catch (error) {
      throw new Carrier(error);
    }
  }

  /** The body of a call's answer. Failures come out as they were thrown, not as the SDK's. */
  async bodyOf(call: { asResponse(): Promise<Response> }): Promise<string> {
    try {
      return await (await call.asResponse()).text();
    } catch (error) {
      const carried = error instanceof APIConnectionError && error.cause;
      throw carried instanceof Carrier ? carried.failure : error;
    }
  }
}
