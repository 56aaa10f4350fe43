import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { messageOf } from "@doubleblind/core/internal";
import { FileError, fileError, problemLine } from "../file-error.js";
import { CONFIG_NAMES } from "../settings/config.js";
import { PRIVATE_FILES } from "./git-ignore.js";
import { jsonSchemas } from "./json-schemas.js";
import { STARTERS } from "./starters.js";

const schemaPath = (kind: string): string => `schemas/${kind}.schema.json`;

async function projectFiles(): Promise<{ path: string; text: string }[]> {
  return [
    ...STARTERS.map(({ path, kind, text }) => {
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
export async function initProject(directory: string): Promise<string[]> {
  const files = await projectFiles();
  const taken = [...new Set([...CONFIG_NAMES, ...files.map(({ path }) => path)])]
    .map((path) => join(directory, path))
    .filter((path) => existsSync(path));
  if (taken.length > 0) {
    const cause = "already exists, so nothing was written. Move it, or name another folder.";
    throw new FileError(taken.map((path) => problemLine(path, undefined, cause)));
  }

  if (!existsSync(join(directory, ".gitignore"))) {
    files.push({ path: ".gitignore", text: `${PRIVATE_FILES.join("\n")}\n` });
  }
  const written: string[] = [];
  for (const file of files) {
    const path = join(directory, file.path);
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, file.text, { flag: "wx" });
    } catch (error) {
      await Promise.all(written.map((own) => rm(own)));
      throw fileError(path, `could not be written: ${messageOf(error)}`);
    }
    written.push(path);
  }
  return written;
}
