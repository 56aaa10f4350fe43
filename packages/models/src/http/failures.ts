import { CallError, type CallFailure } from "@doubleblind/core";
import { messageOf } from "@doubleblind/core/internal";
import { z } from "zod";
import { type HttpHeaders, retryAfterMs } from "./retry-after.js";
import { quote } from "./secrets.js";

const detailSchema = z.object({ message: z.string() }).transform(({ message }) => message);
const complaintSchema = z.union([
  z.object({ error: z.union([z.string(), detailSchema]) }).transform(({ error }) => error),
  z.object({ detail: z.string() }).transform(({ detail }) => detail),
  detailSchema,
]);

/** The sentence in an error body, wherever this kind of server puts it, or else the whole body. */
export function complaintIn(body: string): string {
  try {
    const json: unknown = JSON.parse(body);
    return complaintSchema.parse(Array.isArray(json) ? json[0] : json);
  } catch {
    return body;
  }
}

// These arrive as 429 or 400, yet no wait will cure them.
const NO_CREDIT =
  /insufficient_quota|credit_balance_exhausted|_spend_limit_exceeded|usage_limit_exceeded|billing_hard_limit|credit balance is too low|specified (?:\w+ )?API usage limits|spend(?:ing)? (?:limit|cap)|budget.(?:has been )?exceeded/i;
const BAD_KEY = /invalid_api_key|API_KEY_INVALID|API key not valid|valid API key/i;
// llama.cpp has answered this with 500.
const TOO_LONG = /context_length_exceeded|exceed_context_size|maximum context length/i;

function diagnose(status: number, body: string): { kind: CallFailure["kind"]; advice?: string } {
  if (status === 402 || NO_CREDIT.test(body)) {
    return { kind: "fatal", advice: "The account is out of credit, or at its spending limit." };
  }
  if (status === 401 || status === 403 || (status === 400 && BAD_KEY.test(body))) {
    return { kind: "fatal", advice: "Check the key and what it may use." };
  }
  if (TOO_LONG.test(body)) {
    return { kind: "permanent", advice: "The prompt does not fit the model's context." };
  }
  const passing = [408, 409, 425, 429].includes(status) || (status >= 500 && status !== 501);
  return { kind: passing ? "transient" : "permanent" };
}

/** The error for an answer that is not a success. `who` begins the sentence. */
export function statusError(
  who: string,
  answer: { status: number; headers: HttpHeaders; body: string; inside?: boolean },
  secrets: readonly string[],
): CallError {
  const { status, headers, body, inside } = answer;
  const { kind, advice } = diagnose(status, body);
  const said = quote(complaintIn(body), secrets);
  const message = `${who} ${inside ? "reported an error" : `answered ${status}`}${said ? `: "${said}"` : ""}.`;
  return new CallError(advice ? `${message} ${advice}` : message, {
    kind,
    status,
    retryAfterMs: retryAfterMs(headers, body),
    // A 503 is not among these: a gateway may send one after the service has acted.
    undelivered: [401, 402, 403, 429].includes(status),
  });
}

const NEVER_CONNECTED: Readonly<Record<string, string>> = {
  ECONNREFUSED: "the connection was refused. Is the server running?",
  ENOTFOUND: "its host was not found.",
  EAI_AGAIN: "its host could not be looked up.",
  UND_ERR_CONNECT_TIMEOUT: "no connection was made in ten seconds.",
};

const codeOf = (cause: unknown): string =>
  cause instanceof Error && "code" in cause ? String(cause.code) : "";

/** The error for a request that got no whole answer. */
export function networkError(who: string, cause: unknown, secrets: readonly string[]): CallError {
  const code = codeOf(cause);
  const unreached = NEVER_CONNECTED[code];
  if (unreached) {
    const message = `${who} could not be reached: ${unreached}`;
    return new CallError(message, { kind: "transient", undelivered: true });
  }
  const detail = quote(messageOf(cause), secrets) || code;
  if (/CERT|UNABLE_TO_VERIFY/.test(code)) {
    const message = `${who} has a certificate that is not trusted: ${detail}. Name its authority in NODE_EXTRA_CA_CERTS, in the shell and not in .env.`;
    return new CallError(message, { kind: "fatal", undelivered: true });
  }
  if (code === "UND_ERR_INVALID_ARG") {
    const message = `${who} was not sent the request: ${detail}.`;
    return new CallError(message, { kind: "permanent", undelivered: true });
  }
  return new CallError(`${who} broke off: ${detail}.`, { kind: "transient" });
}

/** The error for a request that the proxy never passed on, if that is what happened. */
export function proxyError(who: string, proxy: string, cause: unknown): CallError | undefined {
  const named = `The proxy at ${new URL(proxy).host}`;
  const unreached = NEVER_CONNECTED[codeOf(cause)];
  // undici tells of a refusal only in its message.
  const refusal = /^Proxy .*\((\d{3})\)/.exec(messageOf(cause))?.[1];
  if (!unreached && !refusal) return undefined;
  const what = unreached ? `could not be reached: ${unreached}` : `answered ${refusal}.`;
  const kind = unreached || Number(refusal) >= 500 ? "transient" : "fatal";
  const message = `${named} ${what} So ${who} was not sent. NO_PROXY names hosts to reach directly.`;
  return new CallError(message, { kind, undelivered: true });
}
