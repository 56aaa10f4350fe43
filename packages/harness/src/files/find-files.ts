import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { shown } from "./file-error.js";
import { FILE_KINDS, SCENARIO_KEYS } from "./kinds.js";
import { DATA_FILE, unreadable } from "./paths.js";
import { readText } from "./text/read-text.js";
import { DataFile } from "./yaml/data-file.js";

/** A file to read, and whether the user named it or only a folder that holds it. */
export interface Found {
  path: string;
  named: boolean;
}

const PASSED_OVER = /^(\.|~\$|node_modules$|__MACOSX$)|\.schema\.json$|-lock\.(json|yaml)$/;

/** By code unit and in one normal form, since locales and file systems each sort their own way. */
const byName = (a: string, b: string): number => (a.normalize() < b.normalize() ? -1 : 1);

/** Lists the YAML and JSON files at or under `paths`, each once. A bad path is left for its reader to explain. */
export async function findFiles(paths: readonly string[]): Promise<Found[]> {
  const files = new Map<string, Found>();
  const folders = new Set<string>();

  async function add(path: string, named: boolean): Promise<void> {
    const real = await realpath(path).catch(() => path);
    if (!(await stat(path).catch(() => undefined))?.isDirectory()) {
      if (named || (DATA_FILE.test(path) && !files.has(real))) files.set(real, { path, named });
      return;
    }
    if (folders.has(real)) return;
    folders.add(real);
    const names = await readdir(path).catch((error: unknown) => {
      throw unreadable(path, error);
    });
    for (const name of names.filter((name) => !PASSED_OVER.test(name)).sort(byName)) {
      await add(join(path, name), false);
    }
  }

  for (const path of paths) await add(path, true);
  return [...files.values()];
}

const LOOKS_LIKE_OURS = new RegExp(
  `\\bkind\\W+(${FILE_KINDS.join("|")})\\b|\\b(${SCENARIO_KEYS.join("|")})\\W?\\s*:`,
  "i",
);

/** Reads a file. Another tool's, which only shares a folder with ours, need not be well formed. */
export async function readFound({ path, named }: Found): Promise<DataFile | undefined> {
  const text = await readText(path);
  try {
    return new DataFile(path, text);
  } catch (error) {
    if (named || LOOKS_LIKE_OURS.test(text)) throw error;
    return undefined;
  }
}

/** Ends a sentence that says that nothing was found. */
export const whereIn = (paths: readonly string[]): string =>
  paths.length > 0 ? `is in ${paths.map(shown).join(" or ")}` : "is named";
