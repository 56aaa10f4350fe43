import { CallError } from "@doubleblind/core";
import { quote } from "@doubleblind/models";
import type { HttpFile } from "../schema.js";
import { asText } from "../templates.js";

export type Examiner = NonNullable<HttpFile["examiner"]>;

export function mapped<T>(value: unknown, map: Readonly<Record<string, T>>): T | undefined {
  const wanted = asText(value).toLowerCase();
  return Object.entries(map).findLast(([theirs]) => theirs.toLowerCase() === wanted)?.[1];
}

/** A value on the examiner's own scale is never guessed at: that could turn a fail into a pass. */
export function unmapped(value: unknown, field: string, cure = ""): never {
  const message = `The target answered "${quote(asText(value))}", which \`examiner.${field}\` in the target file does not map.${cure}`;
  throw new CallError(message, { kind: "permanent" });
}
