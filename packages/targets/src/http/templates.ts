import {
  type AssessmentRequest,
  CallError,
  type Capabilities,
  type ChatRequest,
} from "@doubleblind/core";
import { stringifyExact } from "../exact-json.js";
import { isRecord, valueAt } from "./paths.js";

/** What the placeholders of a request stand for. */
export type Values = Readonly<Record<string, unknown>>;

const PLACEHOLDER = /\\\{\{|\{\{\s*([^{}\s]+)\s*\}\}/g;
const ALONE = /^\{\{\s*([^{}\s]+)\s*\}\}$/;

/** A text that stays as it is when it is filled. */
export const escapeTemplate = (text: string): string => text.replaceAll("{{", "\\{{");

/** The names that a template uses, each with the way to it. */
export function placeholdersIn(
  template: unknown,
  path: readonly PropertyKey[] = [],
): { name: string; path: readonly PropertyKey[] }[] {
  if (typeof template === "string") {
    return [...template.matchAll(PLACEHOLDER)].flatMap(([, name]) =>
      name ? [{ name: name.replace(/[.[].*/, ""), path }] : [],
    );
  }
  if (Array.isArray(template)) {
    return template.flatMap((item, index) => placeholdersIn(item, [...path, index]));
  }
  if (!isRecord(template)) return [];
  return Object.entries(template).flatMap(([key, item]) => placeholdersIn(item, [...path, key]));
}

/** A target that is sent `{{sentAt}}` has said that it uses the clock. */
export const clockIn = (...templates: unknown[]): Pick<Capabilities, "clock"> =>
  placeholdersIn(templates).some(({ name }) => name === "sentAt") ? { clock: true } : {};

export const asText = (value: unknown): string =>
  typeof value === "string" ? value : (stringifyExact(value) ?? "");

/** Fills in one pass, so that a message which looks like a placeholder stays a message. */
export function fillText(
  template: string,
  values: Values,
  encode: (text: string) => string = String,
): string {
  return template.replace(PLACEHOLDER, (_, name: string | undefined) =>
    name ? encode(asText(valueAt(values, name))) : "{{",
  );
}

/**
 * A placeholder that stands alone keeps its type, is left out while it has no value, and is spliced
 * in if it is a list within a list.
 */
export function fillData(template: unknown, values: Values): unknown {
  if (typeof template === "string") {
    const name = ALONE.exec(template)?.[1];
    return name ? valueAt(values, name) : fillText(template, values);
  }
  if (Array.isArray(template)) {
    return template.flatMap((item) => {
      const filled = fillData(item, values);
      return typeof item === "string" ? (filled ?? []) : [filled];
    });
  }
  return isRecord(template) ? fillRecord(template, values) : template;
}

export const fillRecord = (template: Values = {}, values: Values): Record<string, unknown> =>
  Object.fromEntries(Object.entries(template).map(([key, item]) => [key, fillData(item, values)]));

/** The round trip mends half a surrogate pair, on which `encodeURIComponent` throws. */
export const percentEncoded = (text: string): string =>
  encodeURIComponent(Buffer.from(text).toString());

export function fillUrl(template: string, values: Values, base?: URL): URL {
  const filled = fillText(template, values, percentEncoded);
  const climbs = (url: string): boolean => /^[^?]*\/\.\.?(\/|\?|$)/.test(url);
  if (climbs(filled) && !climbs(template)) {
    const message = 'A value of "." or ".." cannot be sent in the path of a URL.';
    throw new CallError(message, { kind: "permanent", undelivered: true });
  }
  return new URL(filled, base);
}

/** A header is left out until all its values are known, as a token is not before the login. */
export function fillHeaders(
  templates: Readonly<Record<string, string>> = {},
  values: Values,
): Record<string, string> {
  const encode = (text: string): string => text.replace(/[^ -~]+/g, percentEncoded);
  return Object.fromEntries(
    Object.entries(templates)
      .filter(([, text]) => placeholdersIn(text).every(({ name }) => values[name] !== undefined))
      .map(([name, text]) => [name.toLowerCase(), encode(fillText(text, values))]),
  );
}

/** The session before this message, in the form that chat APIs take. */
export function historyOf({
  history = [],
}: ChatRequest): { role: "user" | "assistant"; content: string }[] {
  return history.flatMap(({ message, reply }) => [
    { role: "user", content: message },
    { role: "assistant", content: reply },
  ]);
}

/** The value of `topic`. A tutor gets the handout with it. */
export const topicValue = ({
  topic,
  lesson,
}: Pick<AssessmentRequest, "topic" | "lesson">): Values => ({ ...topic, ...lesson });

export const CHAT_NAMES = [
  "userId",
  "sessionId",
  "message",
  "sentAt",
  "idempotencyKey",
  "history",
  "messages",
  "topic",
  "maxTurns",
  "scale",
];

/** The values of `CHAT_NAMES`. The lists are made only for a template that asks for them. */
export function chatValues(request: ChatRequest, withHistory: boolean): Values {
  const { userId, sessionId, message, sentAt, idempotencyKey, assessment } = request;
  const values = {
    userId,
    sessionId,
    message,
    sentAt,
    idempotencyKey,
    topic: assessment && topicValue(assessment),
    maxTurns: assessment?.maxTurns,
    scale: assessment?.scale,
  };
  if (!withHistory) return values;
  const opening = assessment?.opening ? [{ role: "assistant", content: assessment.opening }] : [];
  const history = [...opening, ...historyOf(request)];
  return { ...values, history, messages: [...history, { role: "user", content: message }] };
}
