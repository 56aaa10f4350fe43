import { dirname, resolve } from "node:path";
import type { Target } from "@doubleblind/core";
import { readKind } from "./kinds.js";

/** What a target file may refer to. */
export interface TargetFileOptions {
  /** Fills each `${NAME}`. Defaults to the process's environment. */
  env?: Readonly<Record<string, string | undefined>>;
}

/** The target that a file describes. */
export interface LoadedTarget {
  target: Target;
  /** What reports call it. */
  name: string;
  /** Values that must reach neither the log nor a report. */
  secrets: string[];
}

/** Reads a target file and makes its adapter. */
export async function loadTargetFile(
  path: string,
  { env = process.env }: TargetFileOptions = {},
): Promise<LoadedTarget> {
  const file = await readKind(path, "target");
  const { openTargetFile, targetFileSchema } = await import("@doubleblind/targets");
  const directory = resolve(dirname(path));
  return file.parse(targetFileSchema, (input) => openTargetFile(input, { directory, env }));
}
