import {
  type Memory,
  memorySchema,
  type SearchResult,
  searchResultSchema,
} from "@doubleblind/core";
import { checked } from "../../answers.js";
import { asBoolean, asId, asNumber } from "../loose-values.js";
import { isRecord, missing, valueAt } from "../paths.js";
import type { HttpFile } from "../schema.js";

type Mapping<Route extends keyof HttpFile> = NonNullable<HttpFile[Route]>;

export function listAt(data: unknown, path: string, field: string): unknown[] {
  const list = valueAt(data, path);
  if (list === null) return [];
  if (Array.isArray(list)) return list;
  throw missing(field, path, data);
}

const READERS: Readonly<Record<string, (value: unknown) => unknown>> = {
  key: asId,
  facts: (keys) => (Array.isArray(keys) ? keys.map(asId) : keys),
  confidence: asNumber,
  score: asNumber,
  current: asBoolean,
};

const picked = (item: unknown, paths: Readonly<Record<string, string>>): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(paths).map(([name, path]) => {
      const value = valueAt(item, path);
      return [name, READERS[name]?.(value) ?? value];
    }),
  );

function factsIn(data: unknown, mapping: Mapping<"memory">): unknown[] {
  const { facts, key, value, confidence, current } = mapping;
  const factOf = (item: unknown, name?: string): unknown[] => {
    if (!isRecord(item)) return item === null ? [] : [{ key: name, value: item }];
    const fact = picked(item, { key, value, confidence, current });
    if (fact.value === null) return [];
    if (fact.value !== undefined) return [{ ...fact, key: fact.key ?? name }];
    if (name === undefined) throw missing("memory.value", value, item);
    // A profile within a profile, such as { work: { employer } }.
    return Object.entries(item).flatMap(([inner, held]) => factOf(held, `${name}/${inner}`));
  };

  const held = valueAt(data, facts);
  if (isRecord(held)) return Object.entries(held).flatMap(([name, item]) => factOf(item, name));
  const items =
    typeof held === "string"
      ? held.split(/\r?\n/).filter((line) => line.trim() !== "")
      : listAt(data, facts, "memory.facts");
  return items.flatMap((item) => factOf(item));
}

export function memoryIn(data: unknown, mapping: Mapping<"memory">): Memory {
  const records = (field: "people" | "changes"): unknown => {
    const given = mapping[field];
    if (!given) return undefined;
    const { list, ...paths } = given;
    return listAt(data, list, `memory.${field}.list`).map((item) => picked(item, paths));
  };
  const memory = {
    facts: factsIn(data, mapping),
    people: records("people"),
    changes: records("changes"),
  };
  return checked(memorySchema, memory, "memory");
}

export function resultsIn(
  data: unknown,
  { results, text, score }: Mapping<"search">,
): SearchResult[] {
  return listAt(data, results, "search.results").map((item) => {
    const result = typeof item === "string" ? { text: item } : picked(item, { text, score });
    if (result.text === undefined) throw missing("search.text", text, item);
    return checked(searchResultSchema, result, "search result");
  });
}
