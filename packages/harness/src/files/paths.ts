import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, resolve } from "node:path";
import { messageOf, suggest } from "@doubleblind/core/internal";
import { type FileError, fileError } from "./file-error.js";

/** YAML and JSON, by name. */
export const DATA_FILE = /\.(ya?ml|json)$/i;

/** Resolves a path that a file in `directory` holds, whichever system the file was written on. */
export function resolveFrom(directory: string, written: string): string {
  const portable = written.replaceAll("\\", "/").replace(/^~(?=\/)/, () => homedir());
  const path = resolve(directory, portable);
  // A file that came from a Mac may have its name in the other normal form.
  const decomposed = resolve(directory, portable.normalize("NFD"));
  return !existsSync(path) && existsSync(decomposed) ? decomposed : path;
}

/** ` Did you mean "x"?`, if a file beside a missing one has a name like it. */
export function nearestFile(path: string): string {
  try {
    const hint = suggest(basename(path), readdirSync(dirname(path)).filter(looksAlike(path)));
    return hint.startsWith(" Did") ? hint : "";
  } catch {
    return "";
  }
}

const looksAlike =
  (path: string) =>
  (name: string): boolean =>
    name.slice(0, 2).toLowerCase() === basename(path).slice(0, 2).toLowerCase();

/** Puts a failure of the file system into words. */
export function unreadable(path: string, error: unknown): FileError {
  const code = error instanceof Error && "code" in error ? error.code : undefined;
  if (code === "ENOENT" || code === "ENOTDIR") {
    return fileError(path, `there is no such file or folder.${nearestFile(path)}`);
  }
  if (code === "EISDIR") return fileError(path, "is a folder, and a file is needed here.");
  if (code === "EACCES" || code === "EPERM") return fileError(path, "permission is denied.");
  return fileError(path, messageOf(error));
}
