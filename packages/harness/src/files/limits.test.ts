import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { inFolder } from "./folder.test-kit.js";
import { LIMITS } from "./limits.js";

const HEAD = "kind: memory\nname: big\npersona: { name: A }\n";
const lines = (count, line) => Array.from({ length: count }, (_, n) => `${line(n)}\n`).join("");

/** A life with a new fact in every message, a tenth of which later change. */
function life(steps) {
  const changes = Math.floor(steps / 11);
  const facts = steps - changes;
  return [
    `${HEAD}facts:\n${lines(facts, (n) => `  f${n}: old ${n}`)}`,
    `timeline:\n${lines(changes, (n) => `  - { id: e${n}, at: ${facts + n + 1}, news: News, changes: { f${n}: new ${n} } }`)}`,
    `schedule:\n${lines(steps, (n) => `  - { goal: Talk, targets: [${n < facts ? `f${n}` : `e${n - facts}`}] }`)}`,
  ].join("");
}

const CASES = {
  "size.yaml": [`${HEAD}#${"x".repeat(LIMITS.bytes)}`, "larger than the limit of 8 MB"],
  "flow.yaml": [`${HEAD}facts: ${"[".repeat(100_000)}`, "nested deeper than the limit of 64"],
  "block.yaml": [`${HEAD}facts:\n${"- ".repeat(100_000)}`, "nested deeper than the limit of 64"],
  "chain.yaml": [
    `${HEAD}a0: &a0 x\n${lines(100, (n) => `a${n + 1}: &a${n + 1} [*a${n}]`)}`,
    "nested deeper",
  ],
  "tokens.yaml": [`${HEAD}facts: [${"a,".repeat(3_000_000)}]`, "limit of 1000000 YAML tokens"],
  "errors.yaml": [`${HEAD}facts: [${",".repeat(400_000)}]`, "not valid YAML"],
  "laughs.yaml": [
    `${HEAD}a0: &a0 x\n${lines(20, (n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`)}`,
    "aliases repeat more than the limit",
  ],
  "echo.yaml": [
    `${HEAD}a: &a ${"x".repeat(90_000)}\nb: [${"*a,".repeat(10_000)}]`,
    "aliases repeat more",
  ],
  "cycle.yaml": [`${HEAD}facts: &a { b: *a }`, '"*a" contains itself'],
  "problems.yaml": [
    `${HEAD}facts: {}\nschedule: [${"[],".repeat(20_000)}]`,
    "schedule must have at most 10000 items",
  ],
  "longest.yaml": [life(10_000), "10000 steps"],
};

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const SCRIPT = `
  import { loadScenarios } from ${JSON.stringify(new URL("./scenarios/scenarios.ts", import.meta.url).href)};
  const outcomes = {};
  for (const name of process.argv.slice(2)) {
    outcomes[name] = await loadScenarios([name]).then(
      ([{ schedule }]) => schedule.length + " steps",
      (error) => error.name + ": " + error.message,
    );
  }
  console.log(JSON.stringify(outcomes));
`;

it("refuses a file past each limit, and loads one at it, within a 512 MB heap", async () => {
  const entries = Object.entries(CASES);
  inFolder({
    "load.mjs": SCRIPT,
    ...Object.fromEntries(entries.map(([name, [text]]) => [name, text])),
  });
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["--max-old-space-size=512", "--import", tsx, "load.mjs", ...Object.keys(CASES)],
    { env: { ...process.env, TSX_TSCONFIG_PATH: path("../../../../tsconfig.json") } },
  );
  expect(JSON.parse(stdout)).toEqual(
    Object.fromEntries(
      entries.map(([name, [, outcome]]) => [name, expect.stringContaining(outcome)]),
    ),
  );
}, 180_000);
