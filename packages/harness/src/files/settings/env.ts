import { stat } from "node:fs/promises";
import { join } from "node:path";
import { insideCurlyQuotes } from "../text/curly-quotes.js";
import { readText } from "../text/read-text.js";

/** The variables in a folder's `.env` file, if it has one. `process.env` is left alone. */
export async function loadEnv(directory: string = process.cwd()): Promise<Record<string, string>> {
  const path = join(directory, ".env");
  const found = await stat(path).catch(() => undefined);
  // Python's virtual environments often have this name.
  if (!found || found.isDirectory()) return {};
  const { parse } = await import("dotenv");
  const variables = Object.entries(parse(await readText(path)));
  return Object.fromEntries(
    variables.map(([name, value]) => [name, insideCurlyQuotes(value) ?? value]),
  );
}
