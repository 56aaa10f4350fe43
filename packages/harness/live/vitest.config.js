import { defineConfig } from "vitest/config";
import base from "../../../vitest.config.js";

const HOUR = 3_600_000;

export default defineConfig({
  resolve: base.resolve,
  test: {
    include: ["packages/harness/live/*.live.ts"],
    testTimeout: 2 * HOUR,
    fileParallelism: false,
    disableConsoleIntercept: true,
  },
});
