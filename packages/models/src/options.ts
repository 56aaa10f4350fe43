import type { Limiter } from "./limiter.js";

/** A model on an OpenAI-compatible endpoint. */
export interface ModelOptions {
  /** The model's name at the server. On Azure, the deployment's. */
  name: string;
  /** Defaults to `OPENAI_BASE_URL`, and then to OpenAI. */
  baseUrl?: string;
  /** Defaults to `OPENAI_API_KEY`. A local server needs none. */
  apiKey?: string;
  /** Sent with every request. */
  headers?: Readonly<Record<string, string>>;
  /** The deadline of each try, body included. Defaults to five minutes. */
  timeoutMs?: number;
  /** How often to try again after a passing fault. Defaults to 5. */
  retries?: number;
  /** The first wait, if the server names none. It doubles. Defaults to half a second. */
  retryDelayMs?: number;
  /** Defaults to one that every model on this endpoint shares. */
  limiter?: Limiter;
}
