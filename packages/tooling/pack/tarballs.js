import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { publishedPackages, ROOT } from "../workspace.js";

export const TARBALLS = join(ROOT, "tarballs");

export const tarballOf = ({ id, manifest }) =>
  join(TARBALLS, `doubleblind-${id}-${manifest.version}.tgz`);

/** Packs every built package, just as a release would. */
export function packAll() {
  rmSync(TARBALLS, { recursive: true, force: true });
  const filters = publishedPackages().map(({ manifest }) => `--filter=${manifest.name}`);
  execFileSync("pnpm", [...filters, "pack", "--pack-destination", TARBALLS], { cwd: ROOT });
}

/** The tarballs of some packages and of all that they need. With these, npm asks no registry for ours. */
export function tarballsFor(ids) {
  const packages = publishedPackages();
  const needed = new Set(ids);
  for (const id of needed) {
    const found = packages.find((one) => one.id === id);
    if (!found) {
      const known = packages.map((one) => one.id).join(", ");
      throw new RangeError(`There is no package "${id}". Choose from: ${known}.`);
    }
    for (const name of Object.keys(found.manifest.dependencies ?? {})) {
      if (name.startsWith("@doubleblind/")) needed.add(name.replace("@doubleblind/", ""));
    }
  }
  return packages.filter(({ id }) => needed.has(id)).map(tarballOf);
}
