import { defineConfig } from "tsup";
import { readManifest, sourceOf } from "./workspace.js";

const { exports = {}, bin = {}, optionalDependencies = {} } = readManifest(".");
const libraries = Object.values(exports).flatMap((entry) => entry.default ?? []);

export default defineConfig({
  entry: [...libraries, ...Object.values(bin)].map(sourceOf),
  // Not the root tsconfig, whose paths would inline one package's source into another.
  tsconfig: "../tooling/tsconfig.base.json",
  // tsup leaves out the other kinds of dependency by itself.
  external: Object.keys(optionalDependencies),
  format: "esm",
  // A package's entries share their chunks, so there is one copy of each class for `instanceof`.
  splitting: true,
  sourcemap: true,
  target: "node20",
  removeNodeProtocol: false,
  // declarations.js writes the types, at the same time.
  clean: ["!**/*.d.ts"],
});
