import { defineConfig } from "vitest/config";
import base from "../../../vitest.config.js";

export default defineConfig({
  ...base,
  test: {
    include: ["packages/reader/real/*.real.ts"],
    // One model in memory at a time.
    fileParallelism: false,
    testTimeout: 900_000,
  },
});
