import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runResultSchema } from "@doubleblind/core";
import { expect, test } from "vitest";
import { serveJson, serveModel, shipped } from "../../tooling/src/loopback.test-kit.js";
import { project } from "./cli.test-kit.js";

const MARCUS = shipped("marcus-chen.yaml");

test("init, then a bare run, passes against the companion", async () => {
  const { run } = project();
  expect((await run("init")).code).toBe(0);
  expect((await run("validate", ".")).code).toBe(0);
  expect(await run("run")).toMatchObject({ code: 0, stdout: expect.stringContaining("PASS") });
});

test("a model voices a run against an HTTP service, which is rescored with both switched off", async () => {
  const { run, json, serve, cwd } = project();
  const service = await serve("serve", "companion");
  const { baseUrl, requests } = await serveModel(
    ({ text }) => /\n"(.*)"$/.exec(text)?.[1] ?? "Go on.",
  );
  writeFileSync(join(cwd, ".env"), `OPENAI_BASE_URL=${baseUrl}\r\n`);

  const result = runResultSchema.parse(
    await json(
      "run",
      MARCUS,
      "--target",
      service.url,
      "--model",
      "m",
      "--label",
      "first",
      "--out",
      "r.html",
      "--format",
      "html",
    ),
  );
  expect(result).toMatchObject({ verdict: "pass", voice: "model", summary: { messages: 13 } });
  expect(readFileSync(join(cwd, "r.html"), "utf8")).toMatch(/^<!doctype html>/i);
  service.child.kill("SIGINT");
  expect((await service.done).code).toBe(0);

  const paid = requests.length;
  const rescored = await json("rescore", "first", "--rubric", shipped("rubrics/strict.yaml"));
  expect(rescored.rescore.flips.length).toBeGreaterThan(0);
  expect(await json("report", result.runId.slice(0, 6))).toEqual(result);
  expect(await json("runs")).toMatchObject([
    { runId: result.runId, label: "first", verdict: "pass" },
  ]);
  expect((await run("show", result.conversations[0].id)).stdout).toContain("Go on.");
  expect((await run("audit")).code).toBe(0);
  const events = (await run("export")).stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(events.filter(({ type }) => type === "target.replied")).toHaveLength(13);
  expect(requests).toHaveLength(paid);
});

test("the exit code tells a failure from an error", async () => {
  const { run, cwd } = project();
  writeFileSync(
    join(cwd, "app.ts"),
    'export default (_: unknown): string => "\\u001b[2JI do not know.";',
  );
  const failed = await run("run", MARCUS, "--target", "app.ts");
  expect(failed.code).toBe(1);
  expect(failed.stdout + (await run("show", "1")).stdout).not.toContain("\u001b");

  const broken = await serveJson(() => ({ status: 400 }));
  expect(await run("run", MARCUS, "--target", broken)).toMatchObject({
    code: 3,
    stderr: expect.stringContaining("doubleblind resume"),
  });
});

test.each([
  [["run", MARCUS], /--target/],
  [["run", MARCUS, "--target", "compnion"], /Did you mean "companion"/],
  [
    ["run", MARCUS, "--target", "companion", "--trials", "0"],
    /--trials takes a whole number from 1/,
  ],
  [["run", MARCUS, "--trails", "2"], /--trials/],
  [["report"], /There is no log/],
])("%j exits with 2 and says why", async (args, message) => {
  expect(await project().run(...args)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("a bad scenario is refused before any call, with file, line and cause", async () => {
  const { run, cwd } = project();
  const calls = [];
  const target = await serveJson((call) => void calls.push(call));
  writeFileSync(
    join(cwd, "bad.yaml"),
    readFileSync(MARCUS, "utf8").replace("schedule:", "shedule:"),
  );
  const { code, stderr } = await run("run", "bad.yaml", "--target", target);
  expect([code, calls]).toEqual([2, []]);
  expect(stderr).toMatch(/bad\.yaml:\d+:\d+: .*unknown key "shedule". Did you mean "schedule"/);
});

test("validate --target sends one message, and lists what cannot be checked", async () => {
  const chats = [];
  const target = await serveJson(({ path, body }) =>
    path === "/chat" ? chats.push(body) && { body: { reply: "Hi, Sam." } } : undefined,
  );
  const { code, stdout } = await project().run("validate", "--target", target);
  expect([code, chats.length]).toEqual([0, 1]);
  expect(stdout).toMatch(
    /reply: "Hi, Sam."[\s\S]*Can be checked: recall[\s\S]*Skipped without a memory route/,
  );
});

test("generated topics and lives can be checked and run", async () => {
  const { run, json, cwd } = project();
  await run("topic", "new", "--seed", "7", "--out", "t.yaml", "--handout", "t.md");
  expect(existsSync(join(cwd, "t.md"))).toBe(true);
  expect((await run("topic", "check", "t.yaml")).code).toBe(0);
  const { baseUrl } = await serveModel(() => readFileSync(join(cwd, "t.md"), "utf8"));
  expect(
    await run("topic", "check", "t.yaml", "--model", "m", "--base-url", baseUrl),
  ).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("contaminated"),
  });

  await run("persona", "new", "--seed", "7", "--messages", "12", "--out", "life.yaml");
  expect((await json("run", "life.yaml", "--target", "companion")).summary.messages).toBe(12);

  const exam =
    "kind: assessment\nname: fresh\ntopic: { generate: { seed: 7, fresh: true } }\nstudents: [u-student]";
  writeFileSync(join(cwd, "exam.yaml"), exam);
  await run("run", "exam.yaml", "--target", "assessor", "--trials", "2");
  const plans = (await run("export")).stdout
    .split("\n")
    .filter((line) => line.includes("scenario.planned"));
  expect(new Set(plans.map((line) => JSON.parse(line).data.scenario.topic.title)).size).toBe(2);
});

test("the assessor lists its public topics and passes its test over HTTP", async () => {
  const { json, serve } = project();
  const { url } = await serve("serve", "assessor");
  const listed = JSON.stringify(await (await fetch(`${url}/topics`)).json());
  expect(listed).toContain("Turing");
  expect(listed).not.toContain("Korvath");
  expect((await json("run", shipped("korvath.yaml"), "--target", url)).summary.verdicts.pass).toBe(
    10,
  );
});

test("a person can sit an assessment", async () => {
  const { child, done } = project().start("sit");
  child.stdin.end("I have no idea.\n".repeat(8));
  expect(await done).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Turing[\s\S]*Grade: U/),
  });
});

test("every command's help has an example", async () => {
  const { run } = project();
  const commands = [...(await run("--help")).stdout.matchAll(/^ {2}([a-z]+) (?:\[|<| )/gm)]
    .map(([, name]) => name)
    .filter((name) => name !== "help");
  expect(commands.length).toBeGreaterThan(15);
  for (const name of [...commands, "topic new", "topic check", "persona new", "judge check"]) {
    expect((await run(...name.split(" "), "--help")).stdout, name).toContain(
      `Example:\n  doubleblind ${name}`,
    );
  }
});
