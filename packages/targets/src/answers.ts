import { CallError } from "@doubleblind/core";
import { messageOf, parseInput, splitThinking } from "@doubleblind/core/internal";
import { quote } from "@doubleblind/models";
import type { z } from "zod";
import { parseExact } from "./exact-json.js";

/** Checks what a target answered. A wrong shape will be wrong again, so it is not worth a retry. */
export function checked<T>(schema: z.ZodType<T>, answer: unknown, what: string): T {
  const parsed = schema.safeParse(answer);
  if (parsed.success) return parsed.data;
  try {
    return parseInput(schema, answer, `target's ${what}`);
  } catch (error) {
    throw new CallError(messageOf(error), { kind: "permanent" });
  }
}

/** Parses what should be JSON, and quotes it if it is not. */
export function parseJson(text: string, secrets: readonly string[] = []): unknown {
  try {
    return parseExact(text);
  } catch {
    const message = `The target sent something other than JSON: "${quote(text, secrets)}".`;
    throw new CallError(message, { kind: "permanent" });
  }
}

/** The value that a text holds as JSON, or else the text. Tools' arguments come both ways. */
export function jsonOrText(value: unknown, long?: (digits: string) => unknown): unknown {
  if (typeof value !== "string") return value;
  try {
    return parseExact(value, long);
  } catch {
    return value;
  }
}

/** The target answered, but only to say that it had failed. */
export function reportedFailure(error: unknown, secrets: readonly string[]): CallError {
  const said = quote(typeof error === "string" ? error : (JSON.stringify(error) ?? ""), secrets);
  return new CallError(`The target reported an error: "${said}".`, { kind: "transient" });
}

export const isWebPage = (body: unknown): boolean =>
  typeof body === "string" && /^\s*<(?:!doctype html|html)/i.test(body);

/** The error for a web page in place of data. From a route that has worked, it is a gateway's. */
export function webPage(body: unknown, route: string, hasWorked: boolean): CallError | undefined {
  if (!isWebPage(body)) return undefined;
  const message = `The target's ${route} route sent a web page.`;
  return hasWorked
    ? new CallError(message, { kind: "transient", status: 200 })
    : new CallError(`${message} Check its \`url\`.`, { kind: "permanent" });
}

/** Why a model stops, if it is not because it has finished. */
const CUT_OFF =
  /length|max_(?:output_)?tokens|context_window|content.filter|incomplete|safety|recitation|prohibited/i;

/** What a limit or a filter did to a model is not the target's blank reply. */
export function refuseCutOff(reply: string, ending: unknown, secrets: readonly string[]): void {
  if (typeof ending !== "string" || !CUT_OFF.test(ending)) return;
  if (splitThinking(reply).text.trim() !== "") return;
  const advice = /length|tokens/i.test(ending) ? " Raise its limit on tokens." : "";
  const message = `The model was cut off before it said anything (${quote(ending, secrets)}).${advice}`;
  throw new CallError(message, { kind: "permanent" });
}

/** A stream ended without its closing event, so its text may be only a part of the reply. */
export function brokenStream(partial: string, secrets: readonly string[]): CallError {
  const had = partial ? ` It had said: "${quote(partial, secrets)}".` : "";
  return new CallError(`The target's stream ended before the reply did.${had}`, {
    kind: "transient",
  });
}
