import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));

const sourceOf = (built) => built.replace(/^\.\/dist\//, "src/").replace(/\.js$/, ".ts");

// Entry points follow from package.json, so the two cannot drift apart.
const libraries = Object.values(manifest.exports ?? {}).flatMap((entry) =>
  entry.default ? [sourceOf(entry.default)] : [],
);
const programs = Object.values(manifest.bin ?? {}).map(sourceOf);

export default defineConfig({
  entry: [...libraries, ...programs],
  dts: libraries.length > 0 && !manifest.private && { entry: libraries },
  tsconfig: "../tooling/tsconfig.base.json",
  format: "esm",
  target: "node20",
  removeNodeProtocol: false,
  clean: true,
});
