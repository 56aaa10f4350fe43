import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { messageOf } from "@doubleblind/core/internal";
import { FileError, fileError, problemLine } from "./file-error.js";
import { LIMITS } from "./limits.js";

/** Throws if any of the paths is taken. */
export function refuseExisting(paths: readonly string[]): void {
  const taken = paths.filter((path) => existsSync(path)).slice(0, LIMITS.problems);
  if (taken.length === 0) return;
  const cause = "already exists, so nothing was written. Move it, or name another folder.";
  throw new FileError(taken.map((path) => problemLine(path, undefined, cause)));
}

/** Writes all of the files or none, replaces nothing, and gives their paths. */
export async function writeNewFiles(
  files: Iterable<{ path: string; text: string }>,
): Promise<string[]> {
  const written: string[] = [];
  for (const { path, text } of files) {
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, text, { flag: "wx" });
    } catch (error) {
      await Promise.all(written.map((own) => rm(own)));
      throw fileError(path, `could not be written: ${messageOf(error)}`);
    }
    written.push(path);
  }
  return written;
}
