import { access } from "node:fs/promises";

import { messageOf } from "@doubleblind/core/internal";
import type { Check } from "@doubleblind/scorers";
import { fileError } from "../file-error.js";
import { unreadable } from "../paths.js";

const isCheck = (value: unknown): value is Check =>
  value instanceof Object &&
  typeof Reflect.get(value, "id") === "string" &&
  typeof Reflect.get(value, "run") === "function";

/** An export may be a check, a list of them or, from CommonJS, an object of them. */
function checksIn(value: unknown, depth: number): Check[] {
  if (isCheck(value)) return [value];
  if (typeof value !== "object" || value === null || depth === 0) return [];
  return Object.values(value).flatMap((part) => checksIn(part, depth - 1));
}

/** Runs a JavaScript or TypeScript module, and gives every `defineCheck` result that it exports. */
export async function loadChecks(path: string): Promise<Check[]> {
  await access(path).catch((error: unknown) => {
    throw unreadable(path, error);
  });
  const { importModule } = await import("@doubleblind/targets/internal");
  const exported = await importModule(path).catch((error: unknown) => {
    throw fileError(path, `could not be loaded: ${messageOf(error)}`);
  });

  const checks = [...new Set(checksIn(exported, 3))];
  if (checks.length === 0) {
    throw fileError(path, "exports no check. Export what `defineCheck` returns.");
  }
  const twice = checks.find(({ id }, index) => checks.findIndex((one) => one.id === id) < index);
  if (twice) throw fileError(path, `exports two checks called "${twice.id}". Rename one of them.`);
  return checks;
}
