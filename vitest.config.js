import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("./packages", import.meta.url));

export default defineConfig({
  resolve: {
    // Packages see each other's source, so one test runs without a build.
    alias: [
      { find: /^@doubleblind\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@doubleblind\/([\w-]+)\/([\w-]+)$/, replacement: `${packages}/$1/src/$2.ts` },
    ],
  },
  test: {
    include: ["packages/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    coverage: {
      include: ["packages/*/src/**/*.ts"],
      exclude: ["packages/{bench,tooling}/**", "**/*.test-kit.ts", "**/*.d.ts"],
      reporter: ["text-summary", "html"],
    },
  },
});
