import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { INES } from "../../harness/src/files/folder.test-kit.js";
import { project } from "./cli.test-kit.js";

function variants() {
  const cli = project();
  writeFileSync(join(cli.cwd, "ines.yaml"), INES);
  writeFileSync(
    join(cli.cwd, "deaf.mjs"),
    'export default { send: async () => ({ reply: "Hi." }) };',
  );
  return { ...cli, read: (file) => readFileSync(join(cli.cwd, file), "utf8") };
}

const TARGETS = ["--targets", "old=companion", "same=companion", "deaf=deaf.mjs"];

test("three variants make one table in every format, and are listed with their commit", async () => {
  const { run, json, read, cwd } = variants();
  const git = (line) => execFileSync("git", line.split(" "), { cwd, encoding: "utf8" }).trim();
  git("init --quiet");
  git(
    "-c user.name=A -c user.email=a@example.com -c commit.gpgsign=false commit --allow-empty -m Begin",
  );
  const outs = ["md", "csv", "html", "xml"].flatMap((type) => ["--out", `all.${type}`]);
  const { code, stdout } = await run(
    "run",
    "ines.yaml",
    ...TARGETS,
    "--trials",
    "7",
    "--label",
    "pr",
    ...outs,
  );

  expect(code).toBe(1);
  expect(stdout).toMatch(/pr-old +pr-same +pr-deaf\n/);
  expect(stdout).toMatch(/recall +100% +100% +0 \(.*\) .* 0% +-100 \(/);
  expect(stdout).toMatch(/Regression +Worse than pr-old: pr-deaf\./);
  expect(read("all.md")).toContain("| Rows passed | `pr-old` | `pr-same` | `pr-deaf` |");
  expect(read("all.csv")).toContain('"pr-deaf","check:recall",0,-1,-1,');
  expect(read("all.xml").match(/<testcase/g)).toHaveLength(3);
  expect(read("all.html")).toContain("Doubleblind: 3 variants, regression");

  const { comparisons } = await json("compare", "pr-old", "pr-same", "pr-deaf");
  expect(comparisons.map(({ pairs }) => pairs)).toEqual([7, 7]);
  await run("runs", "--out", "runs.csv");
  expect(read("runs.csv").split(git("rev-parse HEAD"))).toHaveLength(4);
});

test("a spent budget says how to finish each variant", async () => {
  const { run } = variants();
  const { code, stderr } = await run("run", "ines.yaml", ...TARGETS, "--max-calls", "5");
  expect(code).toBe(3);
  expect(stderr).toMatch(/resume \w+ --target deaf\.mjs\nThen: doubleblind compare \w+ \w+ \w+\n$/);
});

test.each([
  [["a=companion", "ines.yaml"], "Scenarios go before --targets"],
  [["a=companion", "http://127.0.0.1/?key=secret"], "and number 2 is not that"],
  [["a=companion", "a=deaf.mjs"], 'names "a" twice'],
  [["a=companion", "b=deaf.mjs", "--target", "companion"], "cannot go with --target."],
])("--targets %j is refused", async (words, cause) => {
  const { code, stderr } = await variants().run("run", "ines.yaml", "--targets", ...words);
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
