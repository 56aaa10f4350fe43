import { isDeepStrictEqual } from "node:util";
import { jsonOrText } from "../../answers.js";
import { isRecord, missing, valueAt } from "../paths.js";
import type { HttpFile } from "../schema.js";

type Mapping = NonNullable<HttpFile["toolCalls"]>;

/** A call, or as much of one as an event holds. */
type Part = Record<"id" | "index" | "name" | "arguments" | "result", unknown>;

const partOf = (item: unknown, mapping: Mapping): Part => ({
  id: valueAt(item, "id") || undefined,
  index: valueAt(item, "index") ?? undefined,
  name: valueAt(item, mapping.name),
  arguments: valueAt(item, mapping.arguments),
  result: valueAt(item, mapping.result),
});

const isWhole = (call: Part): boolean => isRecord(jsonOrText(call.arguments));

const repeats = (part: Part, call: Part): boolean =>
  Boolean(part.name) && isDeepStrictEqual(part.arguments, call.arguments);

function continues(part: Part, call: Part): boolean {
  if (part.index !== undefined && call.index !== undefined && part.index !== call.index) {
    return false;
  }
  if (part.id !== undefined && call.id !== undefined && part.id !== call.id) return false;
  if (!part.name) return true;
  if (part.name !== call.name) return false;
  // Some servers repeat the name in every part, and some give every call the same index.
  if (part.id === undefined) return part.index !== undefined && !isWhole(call);
  return !isWhole(call) || !part.arguments || repeats(part, call);
}

function extend(call: Part, part: Part): void {
  call.result = part.result ?? call.result;
  if (!part.arguments || repeats(part, call)) return;
  const isPiece = typeof call.arguments === "string" && typeof part.arguments === "string";
  call.arguments = isPiece ? `${call.arguments}${part.arguments}` : part.arguments;
}

/** The calls in an answer. A stream may spread one over many events, as OpenAI's does. */
export function toolCallsIn(documents: readonly unknown[], mapping: Mapping): unknown[] {
  const lists = documents.map((document) => [valueAt(document, mapping.list) ?? []].flat());
  const calls: Part[] = [];
  for (const list of lists) {
    const earlier = [...calls];
    for (const part of list.map((item) => partOf(item, mapping))) {
      const call = (part.name ? earlier : calls).findLast((one) => continues(part, one));
      if (!call && part.name) calls.push(part);
      else if (call && (documents.length > 1 || part.index !== undefined)) extend(call, part);
    }
  }
  // A list may hold other things too, such as text, so only an item with arguments must be a call.
  const nameless = lists.flat().find((item) => valueAt(item, mapping.arguments) !== undefined);
  if (calls.length === 0 && nameless) throw missing("toolCalls.name", mapping.name, nameless);
  return calls.map((call) => ({
    name: call.name,
    arguments: jsonOrText(call.arguments),
    result: call.result,
  }));
}
