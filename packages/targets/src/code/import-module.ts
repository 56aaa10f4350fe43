import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

async function compiled(file: string): Promise<unknown> {
  const { createJiti } = await import("jiti");
  const options = { fsCache: false, interopDefault: false, tsconfigPaths: true, jsx: true };
  return createJiti(file, options).import(file);
}

/** Runs a user's JavaScript or TypeScript module, and gives its exports. */
export async function importModule(path: string): Promise<unknown> {
  const file = resolve(path);
  if (/\.([cm]?ts|[jt]sx)$/i.test(file)) return compiled(file);
  try {
    return await import(pathToFileURL(file).href);
  } catch (error) {
    // Node refuses `export` in a CommonJS package, and JavaScript that imports TypeScript.
    const unknownType =
      error instanceof Error && "code" in error && error.code === "ERR_UNKNOWN_FILE_EXTENSION";
    if (error instanceof SyntaxError || unknownType) return compiled(file);
    throw error;
  }
}
