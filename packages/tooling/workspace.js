import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const readManifest = (folder) =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** The packages that go to the registry, as `{ id, folder, manifest }`. */
export function publishedPackages() {
  return readdirSync(join(ROOT, "packages"))
    .sort()
    .map((id) => ({ id, folder: join(ROOT, "packages", id) }))
    .filter(({ folder }) => existsSync(join(folder, "package.json")))
    .map((place) => ({ ...place, manifest: readManifest(place.folder) }))
    .filter(({ manifest }) => !manifest.private);
}

/** The source that a file in `dist` is built from. */
export const sourceOf = (built) => built.replace(/^\.\/dist\//, "src/").replace(/\.js$/, ".ts");

/** What can be imported from a package. It follows from package.json, so the two cannot drift. */
export function entryPoints({ folder, manifest }) {
  return Object.entries(manifest.exports ?? {})
    .filter(([, entry]) => entry.default)
    .map(([subpath, entry]) => ({
      specifier: posix.join(manifest.name, subpath),
      source: join(folder, sourceOf(entry.default)),
      built: join(folder, entry.default),
      types: join(folder, entry.types),
    }));
}
