import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { serveJson, shipped } from "../../tooling/src/loopback.test-kit.js";
import { project } from "./cli.test-kit.js";

const MARCUS = shipped("marcus-chen.yaml");

/** A project with an app, its target file, and a config file that `configure` writes. */
async function withApp(variables) {
  const made = project(variables);
  const url = await serveJson(({ path }) =>
    path === "/chat" ? { body: { reply: "Go on." } } : undefined,
  );
  const write = (name, text) => writeFileSync(join(made.cwd, name), text);
  const file = `kind: target\nurl: ${url}/chat\nbody: { user: "{{userId}}", text: "{{message}}" }`;
  write("app.yaml", file);
  write("other.yaml", `${file}\nname: other`);
  return { ...made, url, configure: (text) => write("doubleblind.yaml", text) };
}

const GOING_ON = [["resume"], ["fork", "1", "--at", "1"], ["run", "--replay", "first"]];
const first = (target) => [
  "run",
  MARCUS,
  "--target",
  target,
  "--label",
  "first",
  "--max-calls",
  "2",
];

test("the config file's target stands in only if it is the run's own", async () => {
  const { run, json, configure, url } = await withApp();
  await run(...first("app.yaml"));
  for (const target of ["companion", "other.yaml"]) {
    configure(`target: ${target}`);
    for (const args of GOING_ON) {
      expect(await run(...args)).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(/doubleblind\.yaml names another target.*--target FILE/),
      });
    }
  }
  configure("target: app.yaml");
  for (const args of GOING_ON) expect((await json(...args)).target).toBe(`${url}/chat`);
});

test("a logged URL and voice outrank the config file's", async () => {
  const { run, json, configure, url } = await withApp();
  await run(...first(url));
  configure(`target: companion\nmodel: m\ntargetModel: m\nbaseUrl: ${url}`);
  for (const args of GOING_ON) {
    expect(await json(...args)).toMatchObject({
      target: expect.stringContaining(url),
      voice: "scripted",
    });
  }
});

test("a stopped run gives its cause once, and one command that finishes it and its report", async () => {
  const { run, cwd } = await withApp({ npm_command: "exec" });
  const { stdout, stderr } = await run(...first("app.yaml"), "--out", "r.json");
  const verdict = () => JSON.parse(readFileSync(join(cwd, "r.json"), "utf8")).verdict;
  expect(verdict()).toBe("error");
  expect(stdout).toContain("UNFINISHED  1 unfinished");
  expect((stdout + stderr).match(/is spent/g)).toHaveLength(1);
  const hints = (stdout + stderr).match(/.*doubleblind resume.*/g);
  expect(hints).toEqual([expect.stringMatching(/^ {2}npx doubleblind resume /)]);
  expect((await run("report")).stderr).toMatch(/resume \w+ --target FILE/);

  await run(...hints[0].trim().split(" ").slice(2));
  expect(verdict()).toBe("fail");
});

test("a command that is refused leaves no log", async () => {
  const { run, cwd } = project();
  await run("run", MARCUS, "--target", "companion", "--max-calls", "0");
  await run("export", "--out", "run.jsonl");
  rmSync(join(cwd, ".doubleblind"), { recursive: true });

  for (const [args, message] of [
    [["run", "none.yaml", "--target", "companion"], /no such file/],
    [["resume"], /no runs yet/],
    [["import", "run.jsonl"], /doubleblind copy .*doubleblind merge/],
    [["topic", "new", "--out", "t.pdf"], /no format is written as \.pdf/],
  ]) {
    expect(await run(...args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  }
  expect(readdirSync(cwd)).toEqual(["run.jsonl"]);
});
