import { z } from "zod";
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
  | "thinks"
  | "thinks-long"
  | "small-context";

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

const OUTPUT_SPENT = /output limit was reached|higher max_(?:completion_)?tokens/i;

/** The next step up in room for thinking, while there is one. */
export const moreRoom = (known: ReadonlySet<Quirk>): Quirk | undefined =>
  (["thinks", "thinks-long"] as const).find((quirk) => !known.has(quirk));

const relaySchema = z.object({ error: z.object({ metadata: z.object({ raw: z.string() }) }) });

/** The provider's own complaint, which a router such as OpenRouter wraps in a vaguer one. */
function passedOn(body: string): string {
  try {
    return complaintIn(relaySchema.parse(JSON.parse(body)).error.metadata.raw);
  } catch {
    return "";
  }
}

/** The quirk that explains why a request was turned down, if any does. */
export function quirkBehind(
  { status, body }: Refused,
  sent: Sent,
  known: ReadonlySet<Quirk>,
): Quirk | undefined {
  // llama.cpp reports a chat template's objection as 500.
  if (![400, 422, 500, 501].includes(status)) return undefined;
  if (TOO_LONG.test(body)) {
    // Unless it was our own room for thinking that did not fit.
    return known.has("thinks") && !known.has("small-context") ? "small-context" : undefined;
  }
  if (OUTPUT_SPENT.test(body)) return moreRoom(known);
  // The sentence comes first, since the rest of the body may echo the whole request.
  const named = /"param"\s*:\s*"([^"]*)"/.exec(body)?.[1] ?? "";
  const complaint = `${named} ${complaintIn(body)} ${passedOn(body)}`;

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
