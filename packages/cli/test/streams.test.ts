import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { serveModel, shipped } from "../../tooling/src/loopback.test-kit.js";
import { project } from "./cli.test-kit.js";

const RUN = ["run", shipped("marcus-chen.yaml"), "--target", "app.js"];

function withApp(code) {
  const made = project();
  writeFileSync(join(made.cwd, "package.json"), '{ "type": "commonjs" }');
  writeFileSync(join(made.cwd, "app.js"), code);
  return made;
}

test("standard output holds the JSON alone, whatever a module prints or says", async () => {
  const { json, run } = withApp(
    'export default (_) => { console.log("debug"); return "\\u009b2J"; };',
  );
  expect((await json(...RUN)).verdict).toBe("fail");
  const { stdout } = await run("export");
  expect(stdout).toContain("\\u009b2J");
  expect(stdout).not.toContain("\u009b");
});

test("a reader that leaves early changes neither the files nor the exit code", async () => {
  const { start, cwd } = withApp('export default (_) => "No idea.";');
  const { child, done } = start(...RUN, "--out", "r.xml");
  child.stdout.destroy();
  child.stderr.destroy();
  expect((await done).code).toBe(1);
  expect(existsSync(join(cwd, "r.xml"))).toBe(true);
});

test("an error that a module never catches is no verdict", async () => {
  const { run } = withApp(
    'export default (_) => new Promise(() => { Promise.reject(new Error("stray")); });',
  );
  expect(await run(...RUN)).toMatchObject({ code: 3, stderr: expect.stringContaining("stray") });
});

test("resume keeps a role on its own endpoint, whatever the config file says of the rest", async () => {
  const { run, cwd } = project();
  const [own, other] = [await serveModel(() => "Hello."), await serveModel(() => "Hello.")];
  const config = `baseUrl: ${other.baseUrl}\npersonaModel: m\npersonaBaseUrl: ${own.baseUrl}`;
  writeFileSync(join(cwd, "doubleblind.yaml"), config);
  await run("run", shipped("marcus-chen.yaml"), "--target", "companion", "--max-calls", "0");
  await run("resume", "--max-calls", "1");
  expect([own.requests.length, other.requests.length]).toEqual([1, 0]);
});
