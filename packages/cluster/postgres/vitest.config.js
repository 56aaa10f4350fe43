import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import shared from "../../../vitest.config.js";

export default defineConfig({
  ...shared,
  root: fileURLToPath(new URL("../../..", import.meta.url)),
  test: {
    ...shared.test,
    include: ["packages/cluster/postgres/*.postgres.ts"],
    // Each file has a server of its own, and spends much of its time waiting.
    maxWorkers: 2,
    testTimeout: 100_000,
  },
});
