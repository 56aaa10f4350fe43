import type { Alias } from "yaml";
import { isAlias, isMap, isScalar, type ParsedNode, visit, type YAMLMap } from "yaml";
import { LIMITS } from "../limits.js";
import { cutShort, meaningOf, textOf } from "./scalar.js";
import type { Slot } from "./slot.js";
import { TOO_DEEP } from "./syntax.js";

/** A value, where it stands in the text, and the same for its parts. */
export interface Placed {
  value: unknown;
  offset: number;
  parts?: Map<PropertyKey, Placed>;
}

/** Takes the problems that reading finds. `stop` does not return. */
export interface Complaints {
  add(offset: number, cause: string): void;
  stop(offset: number, cause: string): never;
}

function anchoredNodes(root: ParsedNode): Map<Alias, unknown> {
  const latest = new Map<string, unknown>();
  const targets = new Map<Alias, unknown>();
  visit(root, {
    Node(_, node): void {
      if (isAlias(node)) targets.set(node, latest.get(node.source));
      else if (node.anchor) latest.set(node.anchor, node);
    },
  });
  return targets;
}

const isParsed = (node: unknown): node is ParsedNode => node instanceof Object && "range" in node;

/** Turns a syntax tree into plain data, typing each scalar as its slot expects. */
export function readValue(
  text: string,
  root: ParsedNode,
  top: Slot,
  complaints: Complaints,
): Placed {
  const anchored = anchoredNodes(root);
  const aliased = { depth: 0, offset: 0, values: 0, text: 0 };

  function read(node: ParsedNode, slot: Slot, depth: number): Placed {
    const [offset, end] = node.range;
    if (depth > LIMITS.depth) complaints.stop(aliased.depth ? aliased.offset : offset, TOO_DEEP);
    if (aliased.depth > 0) count(isScalar(node) ? node.source.length : 0);
    if (isAlias(node)) return readAlias(node, slot, depth);
    if (isMap(node)) return readMap(node, slot, depth + 1);
    if (isScalar(node)) {
      const doubt = slot.text && !slot.number && cutShort(node, text.slice(end, end + 20));
      if (doubt) complaints.add(offset, doubt);
      return { value: meaningOf(node, slot), offset };
    }
    const items = node.items.map((item) => read(item, slot.item, depth + 1));
    return { value: items.map(({ value }) => value), offset, parts: new Map(items.entries()) };
  }

  function count(characters: number): void {
    aliased.text += characters;
    if (++aliased.values <= LIMITS.aliasedValues && aliased.text <= LIMITS.aliasedText) return;
    const limit = `${LIMITS.aliasedValues} values or ${LIMITS.aliasedText} characters`;
    complaints.stop(aliased.offset, `aliases repeat more than the limit of ${limit}.`);
  }

  function readAlias(alias: Alias.Parsed, slot: Slot, depth: number): Placed {
    const [offset] = alias.range;
    const node = anchored.get(alias);
    if (!isParsed(node)) {
      const cause = `"*${alias.source}" names no anchor. Text that starts with "*" must be in quotes.`;
      return complaints.stop(offset, cause);
    }
    if (offset < node.range[1]) complaints.stop(offset, `"*${alias.source}" contains itself.`);
    if (aliased.depth++ === 0) aliased.offset = offset;
    const placed = read(node, slot, depth);
    aliased.depth--;
    return placed;
  }

  function readMap(map: YAMLMap.Parsed, slot: Slot, depth: number): Placed {
    const parts = new Map<PropertyKey, Placed>();
    const seen = new Set<string>();
    for (const { key: node, value } of map.items) {
      const [offset] = (node ?? value ?? map).range;
      const key = isScalar(node) ? textOf(node).trim() : "";
      if (aliased.depth > 0) count(key.length);
      const problem = keyProblem(key, seen, value !== null);
      seen.add(key);
      if (problem) complaints.add(offset, problem);
      if (problem || !value) continue;
      if (key === "<<" && isScalar(node) && node.type === "PLAIN") {
        for (const source of "items" in value && !isMap(value) ? value.items : [value]) {
          const merged = read(source, slot, depth);
          if (!merged.parts || Array.isArray(merged.value)) {
            complaints.add(offset, 'only a mapping can be merged with "<<".');
          }
          for (const [name, part] of merged.parts ?? [])
            if (!parts.has(name)) parts.set(name, part);
        }
        continue;
      }
      const part = read(value, slot.child(key), depth);
      if (part.value === null && slot.isOptional(key)) parts.delete(key);
      else parts.set(key, { ...part, offset });
    }
    const entries = [...parts].map(([key, { value }]) => [key, value]);
    return { value: Object.fromEntries(entries), offset: map.range[0], parts };
  }

  return read(root, top, 0);
}

function keyProblem(key: string, seen: ReadonlySet<string>, hasColon: boolean): string | undefined {
  if (key === "")
    return 'a key is missing here. Text that starts with "{" or "[" must be in quotes.';
  if (key === "__proto__") return '"__proto__" cannot be a key. Rename it.';
  if (/^\/[/*]/.test(key)) return 'a comment starts with "#", in JSON files too.';
  if (!hasColon) return `"${key}" has no value. Inside { }, text with a comma must be in quotes.`;
  if (seen.has(key)) return `the key "${key}" is used twice. Remove or rename one.`;
  return undefined;
}
