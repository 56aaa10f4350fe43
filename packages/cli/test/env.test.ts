import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "./cli.test-kit.js";

test("a variable that Node has already read is not taken from .env in silence", async () => {
  const { cwd, run } = project({ NODE_EXTRA_CA_CERTS: undefined });
  writeFileSync(join(cwd, ".env"), "NODE_EXTRA_CA_CERTS=ca.pem\n");
  expect((await run("runs")).stderr).toContain("NODE_EXTRA_CA_CERTS before it reads .env");
});
