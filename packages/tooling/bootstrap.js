// Lets `npm test` and `npm run demo` work with nothing but Node and npm: fetches the pinned pnpm,
// installs, and runs the task.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

const buildCode = ["exec", "turbo", "run", "build"];
const build = [...buildCode, "build:types"];
const script = (file) => ["exec", "node", `packages/tooling/${file}`];
const suite = (folder) => [
  "exec",
  "vitest",
  "run",
  "--config",
  `packages/${folder}/vitest.config.js`,
];
const update = (...tests) => [
  ...["exec", "vitest", "run"],
  ...tests.map((test) => `packages/tooling/test/${test}`),
  "--update",
];

const tasks = {
  bench: [build, ["--filter", "@doubleblind/bench", "speed"]],
  build: [build],
  changeset: [["exec", "changeset"]],
  coverage: [build, ["exec", "vitest", "run", "--coverage"]],
  demo: [buildCode, script("demo.js")],
  lint: [["exec", "biome", "ci", "--error-on-warnings"]],
  "lint:packages": [build, ["--filter", "@doubleblind/tooling", "exec", "node", "pack/lint.js"]],
  prepare: [build, script("pack/all-in-one.js")],
  release: [build, ["exec", "changeset", "publish"]],
  "release:version": [
    ["exec", "changeset", "version"],
    script("pack/root-version.js"),
    ["exec", "biome", "format", "--write"],
  ],
  tarballs: [build, script("pack/main.js")],
  test: [build, ["exec", "vitest", "run"]],
  "test:browser": [build, suite("reporters/browser")],
  "test:cluster": [build, suite("cluster/postgres")],
  "test:install": [build, suite("tooling/install")],
  "test:live": [suite("harness/live")],
  "test:reader": [build, suite("reader/real")],
  "test:release": [build, suite("tooling/release")],
  typecheck: [
    ["exec", "tsc"],
    ["exec", "tsc", "-p", "packages/reporters/page"],
  ],
  "update:api": [build, update("api.test.ts")],
  "update:scores": [build, update("format-1.test.ts", "release-0.2.test.ts")],
  watch: [["exec", "turbo", "watch", "build", "build:types"]],
};

const [name, ...extra] = process.argv.slice(2);
const steps = tasks[name];
if (!steps) {
  console.error(`Unknown task "${name}". Choose from: ${Object.keys(tasks).join(", ")}.`);
  process.exit(2);
}

// Every install in the checkout runs `prepare` too, but only a project elsewhere needs its work.
const calledFromInside = join(process.env.INIT_CWD ?? root, sep).startsWith(root);
if (name === "prepare" && calledFromInside && process.env.npm_command !== "pack") process.exit(0);

const env = { ...process.env, INIT_CWD: root, TURBO_TELEMETRY_DISABLED: "1" };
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

// npm throws away its clone of a git URL once it is packed, so SQLite need not compile there.
const throwaway = name === "prepare" && basename(root).startsWith("git-clone");
// From Node 22 on, it comes ready built.
const compiles = !throwaway && Number.parseInt(process.versions.node, 10) < 22;
// The reader's runtime is half a gigabyte, which a first look at the project does not need.
const light = ["test", "demo", "prepare", "lint"].includes(name);
pnpm([
  "install",
  "--frozen-lockfile",
  "--config.confirmModulesPurge=false",
  ...(light ? ["--filter=!reader-runtime"] : []),
  ...(compiles ? [] : ["--ignore-scripts"]),
]);
// An install that another version of Node made has left it unbuilt.
const OPEN_SQLITE = 'new (require("better-sqlite3"))(":memory:")';
if (compiles && spawnSync(process.execPath, ["-e", OPEN_SQLITE], { cwd: root }).status !== 0) {
  pnpm(["--filter=@doubleblind/tooling", "rebuild", "better-sqlite3"]);
}
for (const step of steps.slice(0, -1)) pnpm(step);
pnpm([...steps.at(-1), ...extra]);
