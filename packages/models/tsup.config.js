import { copyFile } from "node:fs/promises";
import { defineConfig } from "tsup";
import shared from "../tooling/tsup.config.js";

// The SDK's package is 20 MB of types, sources and second copies, so only its code is taken along.
export default defineConfig({
  ...shared,
  noExternal: ["openai"],
  esbuildOptions: (options) => Object.assign(options, { sourcesContent: false }),
  // pnpm leaves our own licence out of a package that has a file with LICENSE in its name.
  onSuccess: () => copyFile("node_modules/openai/LICENSE", "dist/openai-terms.txt"),
});
