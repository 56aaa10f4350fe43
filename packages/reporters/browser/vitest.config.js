import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import shared from "../../../vitest.config.js";

export default defineConfig({
  ...shared,
  root: fileURLToPath(new URL("../../..", import.meta.url)),
  test: { ...shared.test, include: ["packages/reporters/browser/*.browser.ts"] },
});
