import { existsSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../text/read-text.js";

/** Keys, and the log with every transcript in it. */
export const PRIVATE_FILES = [".env", ".doubleblind/"];

const bare = (line: string): string => line.trim().replace(/^(\*\*)?\/|\/?\**$/g, "");

/** The private files that a folder's `.gitignore` does not name. */
export async function unignoredFiles(directory: string): Promise<string[]> {
  const path = join(directory, ".gitignore");
  const lines = existsSync(path) ? (await readText(path)).split("\n").map(bare) : [];
  return PRIVATE_FILES.filter((name) => !lines.includes(bare(name)));
}
