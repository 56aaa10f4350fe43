import { complaintIn } from "./http/failures.js";
import type { Refused } from "./refused.js";

/** A way in which a server differs from the plainest request. Each is learnt once, from an answer. */
export type Quirk =
  | "no-max-tokens"
  | "no-max-completion-tokens"
  | "no-temperature"
  | "no-seed"
  | "no-json-schema"
  | "no-json-object"
  | "strict-roles"
  | "thinks";

/** The parts of a request that a server may object to. */
interface Sent {
  max_tokens?: unknown;
  max_completion_tokens?: unknown;
  temperature?: unknown;
  seed?: unknown;
  response_format?: { type: string };
}

const PARAMETERS = [
  ["max_tokens", "no-max-tokens"],
  ["max_completion_tokens", "no-max-completion-tokens"],
  ["temperature", "no-temperature"],
  ["seed", "no-seed"],
] as const;

const FORMAT = /response_?format|json[_ ](schema|object|mode)|structured output|schema|grammar/i;
const ROLES =
  /must alternate|system (role|message|prompt|instruction)|developer instruction|'system'|first message must|only user and assistant/i;
// This names `max_tokens` too, but a request without a limit is no cure.
const TOO_LONG = /context.(length|size|window)/i;

/** The quirk that explains why a request was turned down, if any does. */
export function quirkBehind(
  { status, body }: Refused,
  sent: Sent,
  known: ReadonlySet<Quirk>,
): Quirk | undefined {
  // llama.cpp reports a chat template's objection as 500.
  if (![400, 422, 500, 501].includes(status) || TOO_LONG.test(body)) return undefined;
  // The sentence comes first, since the rest of the body may echo the whole request.
  const named = /"param"\s*:\s*"([^"]*)"/.exec(body)?.[1] ?? "";
  const complaint = `${named} ${complaintIn(body)}`;

  if (!known.has("strict-roles") && ROLES.test(complaint)) return "strict-roles";
  const parameter = PARAMETERS.find(
    ([name]) => sent[name] !== undefined && new RegExp(`\\b${name}\\b`, "i").test(complaint),
  );
  if (parameter && status !== 500) return parameter[1];
  if (!sent.response_format || !FORMAT.test(complaint)) return undefined;
  return sent.response_format.type === "json_schema" ? "no-json-schema" : "no-json-object";
}

/** Whether a content filter, such as Azure's, stopped the prompt. */
export function isFiltered({ status, body }: Refused): boolean {
  return (status === 400 || status === 403) && /content_filter|flagged/i.test(body);
}
