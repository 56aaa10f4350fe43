import { readFileSync } from "node:fs";
import { parseInput } from "@doubleblind/core/internal";
import type { z } from "zod";

export function readJsonLines<T>(file: string, schema: z.ZodType<T>): T[] {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  return lines.map((line, index) => parseInput(schema, JSON.parse(line), `${file}:${index + 1}`));
}
