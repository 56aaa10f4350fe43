import { defineConfig } from "tsup";
import shared from "../tooling/tsup.config.js";
import { pageAssets } from "./src/html/page-assets.js";

export default defineConfig({
  ...shared,
  esbuildPlugins: [
    {
      name: "inline-page",
      setup(build) {
        build.onLoad({ filter: /[\\/]page-assets\.ts$/ }, async () => ({
          contents: `export const pageAssets = async () => (${JSON.stringify(await pageAssets())});`,
        }));
      },
    },
  ],
});
