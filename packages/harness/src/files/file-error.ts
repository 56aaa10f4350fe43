import { isAbsolute, relative } from "node:path";
import { InputError } from "@doubleblind/core";

/** A place in a file. Both numbers count from 1. */
export interface Position {
  line: number;
  column: number;
}

/** One or more files are wrong. Each problem is a line of the message. */
export class FileError extends InputError {
  constructor(readonly problems: readonly string[]) {
    super(problems.join("\n"));
  }
}

/** A path as short as the working folder allows. */
export function shown(path: string): string {
  const near = isAbsolute(path) ? relative(process.cwd(), path) : path;
  return near === "" || near.startsWith("..") ? path : near;
}

/** `file:line:column: cause`, which editors and terminals turn into a link. */
export function problemLine(path: string, position: Position | undefined, cause: string): string {
  const place = position ? `:${position.line}:${position.column}` : "";
  // A cause may quote the file, whose control characters must not reach a terminal.
  return `${shown(path)}${place}: ${cause}`.replace(/\s*\n\s*/g, " ").replace(/\p{Cc}/gu, "\ufffd");
}

export function fileError(path: string, cause: string, position?: Position): FileError {
  return new FileError([problemLine(path, position, cause)]);
}

export function positionAt(text: string, offset: number): Position {
  let line = 1;
  let start = 0;
  for (let end = text.indexOf("\n"); end !== -1 && end < offset; end = text.indexOf("\n", start)) {
    line++;
    start = end + 1;
  }
  return { line, column: offset - start + 1 };
}

/** The problems that an error reports. Any other failure is thrown again. */
export function problemsOf(error: unknown): readonly string[] {
  if (error instanceof FileError) return error.problems;
  if (error instanceof InputError) return [error.message];
  throw error;
}

/** Runs every task, so that one bad file does not hide the next. */
export async function gather<T>(tasks: readonly (() => Promise<T>)[]): Promise<T[]> {
  const results: T[] = [];
  const problems = new Set<string>();
  for (const task of tasks) {
    try {
      results.push(await task());
    } catch (error) {
      for (const problem of problemsOf(error)) problems.add(problem);
    }
  }
  if (problems.size > 0) throw new FileError([...problems]);
  return results;
}
