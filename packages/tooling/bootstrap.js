// Lets `npm test` and `npm run demo` work with nothing but Node and npm: fetches the pinned pnpm,
// installs, and runs the task.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

const buildCode = ["exec", "turbo", "run", "build"];
const build = [...buildCode, "build:types"];
const tasks = {
  bench: [build, ["--filter", "@doubleblind/bench", "speed"]],
  build: [build],
  demo: [buildCode, ["exec", "node", "packages/tooling/demo.js"]],
  lint: [["exec", "biome", "ci", "--error-on-warnings"]],
  test: [build, ["exec", "vitest", "run"]],
  "test:browser": [
    build,
    ["exec", "vitest", "run", "--config", "packages/reporters/browser/vitest.config.js"],
  ],
  "test:cluster": [
    build,
    ["exec", "vitest", "run", "--config", "packages/cluster/postgres/vitest.config.js"],
  ],
  "test:live": [["exec", "vitest", "run", "--config", "packages/harness/live/vitest.config.js"]],
  typecheck: [
    ["exec", "tsc"],
    ["exec", "tsc", "-p", "packages/reporters/page"],
  ],
};

const [name, ...extra] = process.argv.slice(2);
const steps = tasks[name];
if (!steps) {
  console.error(`Unknown task "${name}". Choose from: ${Object.keys(tasks).join(", ")}.`);
  process.exit(2);
}

const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
// With the running Node's own headers, SQLite compiles without a download.
const prefix = dirname(dirname(process.execPath));
if (existsSync(join(prefix, "include/node/node.h"))) env.npm_config_nodedir = prefix;

function pnpm(args) {
  const { status, error } = spawnSync(
    "npx",
    ["--yes", "--prefer-offline", packageManager, ...args],
    {
      cwd: root,
      env,
      stdio: "inherit",
      shell: process.platform === "win32",
    },
  );
  if (error) console.error(`Could not start npx: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

pnpm(["install", "--frozen-lockfile", "--config.confirmModulesPurge=false"]);
for (const step of steps.slice(0, -1)) pnpm(step);
pnpm([...steps.at(-1), ...extra]);
