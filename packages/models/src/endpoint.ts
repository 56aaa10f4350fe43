import { CallError, InputError } from "@doubleblind/core";
import { statusError } from "./http/failures.js";
import { credentialsIn } from "./http/secrets.js";
import { createLimiter, type Limiter } from "./limiter.js";
import type { ModelOptions } from "./options.js";
import { Refused } from "./refused.js";
import { retryWaitMs } from "./retry.js";
import type { Client, Connection } from "./sdk.js";
import { sleep } from "./sleep.js";

/** One try at a call. */
export type Try<T> = (client: Client, signal: AbortSignal) => Promise<T>;

const OPENAI = "https://api.openai.com/v1";
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const sharedLimiters = new Map<string, Limiter>();

function sharedLimiter(url: URL): Limiter {
  const endpoint = url.origin + url.pathname.replace(/\/+$/, "");
  const limiter = sharedLimiters.get(endpoint) ?? createLimiter();
  sharedLimiters.set(endpoint, limiter);
  return limiter;
}

function connectionOf({ baseUrl, apiKey: given, headers }: ModelOptions): Connection {
  const address = baseUrl || process.env.OPENAI_BASE_URL || OPENAI;
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new InputError('The base URL must be a whole URL, such as "http://localhost:11434/v1".');
  }
  const apiKey = (given ?? process.env.OPENAI_API_KEY)?.trim() || undefined;
  if ([apiKey ?? "", ...Object.values(headers ?? {})].some((value) => /[^ -~]/.test(value))) {
    throw new InputError("The API key or a header has a line break or a character outside ASCII.");
  }
  const url = new URL(address);
  const secrets = [...credentialsIn(url, headers), ...(apiKey ? [apiKey] : [])];
  return { url, apiKey, headers, secrets };
}

/** Calls one model: the rate limit, the deadline, retries, and errors that hold no secret. */
export class Endpoint {
  /** Begins a sentence about a failure. */
  readonly who: string;
  readonly connection: Connection;
  readonly #options: ModelOptions;
  readonly #limiter: Limiter;
  #client: Promise<Client> | undefined;

  constructor(options: ModelOptions) {
    if (!options.name) throw new InputError("A model needs a name.");
    this.connection = connectionOf(options);
    this.who = `The model "${options.name}" at ${this.connection.url.origin}`;
    this.#options = options;
    this.#limiter = options.limiter ?? sharedLimiter(this.connection.url);
  }

  /** Tries until there is an answer. A try that gives `undefined` has changed its request, and is free. */
  async call<T>(attempt: Try<T | undefined>, signal: AbortSignal | undefined): Promise<T> {
    const { retries = 5, retryDelayMs } = this.#options;
    const client = await this.#open();
    for (let failures = 0; ; ) {
      await this.#limiter.acquire(signal);
      try {
        const answer = await this.#withDeadline(attempt, client, signal);
        if (answer !== undefined) return answer;
      } catch (thrown) {
        const error = thrown instanceof Refused ? this.#explain(thrown) : thrown;
        if (signal?.aborted || !(error instanceof CallError) || error.kind !== "transient") {
          throw error;
        }
        const waitMs = retryWaitMs(error, failures, retryDelayMs);
        if (error.status === 429 || error.retryAfterMs) this.#limiter.pause(waitMs);
        if (failures++ >= retries) throw error;
        await sleep(waitMs, signal);
      }
    }
  }

  #open(): Promise<Client> {
    const { url, secrets } = this.connection;
    if (url.href === OPENAI && secrets.length === 0) {
      const message = `${this.who} needs a key. Set OPENAI_API_KEY, or give the base URL of another server.`;
      throw new CallError(message, { kind: "fatal", undelivered: true });
    }
    this.#client ??= import("./sdk.js").then(({ Client }) => new Client(this.connection));
    return this.#client;
  }

  async #withDeadline<T>(attempt: Try<T>, client: Client, signal?: AbortSignal): Promise<T> {
    const { timeoutMs = 300_000 } = this.#options;
    signal?.throwIfAborted();
    const controller = new AbortController();
    const stop = (): void => controller.abort(signal?.reason);
    const expire = (): void => {
      const message = `${this.who} did not finish answering in ${timeoutMs / 1000} s.`;
      controller.abort(new CallError(message, { kind: "transient" }));
    };
    const timer = setTimeout(expire, Math.min(timeoutMs, LONGEST_TIMER_MS));
    signal?.addEventListener("abort", stop);
    try {
      return await attempt(client, controller.signal);
    } catch (error) {
      throw controller.signal.aborted ? controller.signal.reason : error;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
    }
  }

  #explain(refused: Refused): CallError {
    const error = statusError(this.who, refused, this.connection.secrets);
    if (refused.status !== 404) return error;
    const advice = "Check the model's name, and the base URL, which often ends in /v1.";
    return new CallError(`${error.message} ${advice}`, { kind: "fatal", status: 404 });
  }
}
