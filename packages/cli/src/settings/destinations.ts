import { existsSync, statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { InputError } from "@doubleblind/core";
import { suggest } from "@doubleblind/core/internal";
import type { Settings } from "./settings.js";

const EXTENSIONS = {
  terminal: ".txt",
  json: ".json",
  junit: ".xml",
  markdown: ".md",
  csv: ".csv",
  html: ".html",
};

export type Format = keyof typeof EXTENSIONS;

const isFormat = (name: string): name is Format => Object.hasOwn(EXTENSIONS, name);

export const FORMATS = Object.keys(EXTENSIONS).filter(isFormat);

/** A format, and the file that it goes to. With no file it goes to standard output. */
export interface Destination<F extends Format = Format> {
  format: F;
  file?: string;
}

/** What `--out` takes for standard output. */
export const STDOUT = "-";

export const CASES_FILE = /\.(?:jsonl|ndjson)$/i;

export function checkOutFile(file: string, log: string, flag = "--out"): void {
  if (resolve(file) === resolve(log))
    throw new InputError(`${flag} ${file} would overwrite the log.`);
  if (existsSync(file) && statSync(file).isDirectory())
    throw new InputError(`${flag} ${file} is a folder. Name a file.`);
}

/**
 * Pairs each `--out` with a `--format`: by extension where that fits, and otherwise in order. Called
 * before any work, so that a slip in these flags costs nothing.
 */
export function destinationsOf<F extends Format>(
  { format = [], out = [], log }: Pick<Settings, "format" | "out" | "log">,
  offered: readonly F[],
): Destination<F>[] {
  const named = format
    .flatMap((list) => list.split(","))
    .map((name): Destination<F> => {
      const known = offered.find((candidate) => candidate === name.trim());
      if (!known)
        throw new InputError(`There is no format "${name}" here.${suggest(name, offered)}`);
      return { format: known };
    });
  const byExtension = (file: string): F | undefined =>
    offered.find((candidate) => EXTENSIONS[candidate] === extname(file).toLowerCase());

  const unclaimed = out.filter((file) => {
    if (file === STDOUT) return true;
    checkOutFile(file, log);
    const match = named.find((one) => one.file === undefined && one.format === byExtension(file));
    if (match) match.file = file;
    return !match;
  });
  const inferred: Destination<F>[] = [];
  const printed = new Set<Destination<F>>();
  for (const file of unclaimed) {
    // Any format is text, so `.txt` asks for none in particular.
    const open = (byExtension(file) ?? "terminal") === "terminal";
    const waiting = named.find((one) => open && one.file === undefined && !printed.has(one));
    if (file === STDOUT) {
      if (waiting) printed.add(waiting);
      continue;
    }
    const meant = FORMATS.find((known) => EXTENSIONS[known] === extname(file).toLowerCase());
    if (!waiting && meant && !byExtension(file))
      throw new InputError(
        `--out ${file} asks for ${meant}. This command writes ${offered.join(", ")}.`,
      );
    if (!waiting && !meant && extname(file)) {
      const known = offered.map((one) => EXTENSIONS[one]).join(", ");
      throw new InputError(
        `--out ${file}: no format is written as ${extname(file)}. Use one of ${known}, or name a --format.`,
      );
    }
    const guess = byExtension(file) ?? offered[0];
    if (waiting) waiting.file = file;
    else if (guess) inferred.push({ format: guess, file });
  }

  if (named.filter(({ file }) => file === undefined).length > 1) {
    throw new InputError(
      "Only one format can go to standard output. Give each of the others an --out.",
    );
  }
  const byDefault =
    named.length === 0 ? offered.slice(0, 1).map((first) => ({ format: first })) : [];
  return [...byDefault, ...named, ...inferred];
}
