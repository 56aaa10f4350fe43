import { dirname, resolve } from "node:path";
import type { OpenedTarget } from "@doubleblind/targets";
import { readKind } from "../kinds.js";
import { resolveFrom } from "../paths.js";
import { readText } from "../text/read-text.js";

/** What a target file may refer to. */
export interface LoadTargetOptions {
  /** Fills each `${NAME}`. Defaults to the process's environment. */
  env?: Readonly<Record<string, string | undefined>>;
  onWarning?: (message: string) => void;
}

/** Reads a target file and makes its adapter. */
export async function loadTargetFile(
  path: string,
  { env = process.env, onWarning }: LoadTargetOptions = {},
): Promise<OpenedTarget> {
  const file = await readKind(path, "target");
  const { openTargetFile, targetFileSchema } = await import("@doubleblind/targets");
  const directory = resolve(dirname(path));
  return file.parse(targetFileSchema, (input) =>
    openTargetFile(input, { directory, env, resolvePath: resolveFrom, readText, onWarning }),
  );
}
