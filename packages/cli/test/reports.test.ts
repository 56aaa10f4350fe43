import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { shipped } from "../../tooling/src/loopback.test-kit.js";
import { project } from "./cli.test-kit.js";

test("the viewer waits for a log, whose runs are then rescored into one table", async () => {
  const { run, serve, cwd } = project();
  const { url } = await serve("view", "--log", "runs.db");
  const ask = async (path) => (await fetch(`${url}/api/${path}`)).json();
  expect(await ask("runs")).toEqual([]);
  expect(existsSync(join(cwd, "runs.db"))).toBe(false);

  const flags = ["--target", "companion", "--label", "café", "--log", "runs.db"];
  await run("run", shipped("second-thoughts.yaml"), ...flags);
  const [{ id }] = await ask("runs");
  const { timelines } = await ask(`conversation?id=${id}-1`);
  const kept = timelines.flatMap(({ moments }) => moments).filter(({ beside }) => beside);
  expect(kept[0]).toMatchObject({ value: "cashews", beside: "walnuts" });

  const { stdout } = await run("rescore", "--all", "--log", "runs.db", "--out", "runs.csv");
  expect(stdout).toMatch(/^Run .*\ncafé /);
  expect(readFileSync(join(cwd, "runs.csv"), "utf8")).toMatch(/^\ufeffrun,label,.*\r\n.*"café"/);
});
