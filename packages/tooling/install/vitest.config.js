import { defineConfig } from "vitest/config";
import { ROOT } from "../workspace.js";

// Long enough to compile SQLite on a slow machine.
const timeout = 30 * 60_000;

export default defineConfig({
  root: ROOT,
  test: {
    include: ["packages/tooling/install/*.install.ts"],
    testTimeout: timeout,
    hookTimeout: timeout,
  },
});
