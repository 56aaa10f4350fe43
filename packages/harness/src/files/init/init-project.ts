import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { TestKind } from "@doubleblind/core/internal";
import { testKindOf } from "../kinds.js";
import { CONFIG_NAMES } from "../settings/config.js";
import { refuseExisting, writeNewFiles } from "../write-new-files.js";
import { PRIVATE_FILES } from "./git-ignore.js";
import { jsonSchemas } from "./json-schemas.js";
import { startersFor } from "./starters.js";

const schemaPath = (kind: string): string => `schemas/${kind}.schema.json`;

async function projectFiles(test: TestKind): Promise<{ path: string; text: string }[]> {
  return [
    ...startersFor(test).map(({ path, kind, text }) => {
      const schema = posix.relative(posix.dirname(path), schemaPath(kind));
      return { path, text: `# yaml-language-server: $schema=${schema}\n${text}` };
    }),
    ...Object.entries(await jsonSchemas()).map(([kind, schema]) => ({
      path: schemaPath(kind),
      text: `${JSON.stringify(schema, null, 2)}\n`,
    })),
  ];
}

/** Starts a project in a folder, and gives the files written. It writes all of them or none. */
export async function initProject(
  directory: string,
  options?: {
    /** The kind of test to start with. Defaults to `memory`. */
    kind?: string;
  },
): Promise<string[]> {
  const files = await projectFiles(testKindOf(options?.kind ?? "memory"));
  const inFolder = (path: string): string => join(directory, path);
  refuseExisting([...new Set([...CONFIG_NAMES, ...files.map(({ path }) => path)])].map(inFolder));
  if (!existsSync(inFolder(".gitignore"))) {
    files.push({ path: ".gitignore", text: `${PRIVATE_FILES.join("\n")}\n` });
  }
  return writeNewFiles(files.map(({ path, text }) => ({ path: inFolder(path), text })));
}
