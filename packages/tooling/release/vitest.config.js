import { defineConfig } from "vitest/config";
import { ROOT } from "../workspace.js";

// Long enough to install and build a fresh copy on a slow machine.
const timeout = 30 * 60_000;

export default defineConfig({
  root: ROOT,
  test: {
    include: ["packages/tooling/release/*.release.ts"],
    testTimeout: timeout,
    hookTimeout: timeout,
  },
});
