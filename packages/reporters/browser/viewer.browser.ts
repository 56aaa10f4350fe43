import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { browseLog, runScenario } from "@doubleblind/harness";
import { expect, it, onTestFinished } from "vitest";
import { largeResult, sampleComparison, sampleHeader } from "../src/samples.test-kit.js";
import {
  allowed,
  faulty,
  folder,
  follow,
  heading,
  log,
  openReport,
  openViewer,
  page,
} from "./page.test-kit.js";
import { runFaulty, scenario } from "./runs.js";

const CLI = fileURLToPath(new URL("../../cli/dist/bin.js", import.meta.url));

it("shows every run under a second rubric, by name, with what flipped", async () => {
  await openViewer(browseLog({ log, rubric: { name: "lax", pass: 0.1 } }));
  await page
    .getByRole("row", { name: new RegExp(`${faulty.runId}.* pass .* lax `) })
    .getByRole("link")
    .click();
  await heading(/^Passed/);
  expect(await page.locator(".hero").innerText()).toMatch(/Rubric\s*lax/);
  await follow("See what flipped");
  await heading("What flipped");
  expect(await page.locator(".flips tbody tr").first().innerText()).toMatch(/Verdict.*fail.*pass/s);
});

it("follows a run while it goes", async () => {
  let release = () => {};
  const gate = new Promise<void>((resolve) => {
    release = resolve;
  });
  await openViewer(browseLog({ log }));
  await heading("2 runs");
  const running = runFaulty(log, () => gate);
  await page.getByRole("row", { name: "running" }).getByRole("link").click();
  await heading(/^Running/);
  await page.getByText("0 of 1 done, 1 running").waitFor();
  expect(await page.locator("main").innerText()).not.toMatch(/resume|in error/i);
  release();
  await running;
  await heading(/^Failed/);
});

it("tells waiting from running and from an error, and says when the run was killed", async () => {
  const target = join(folder, "stuck.mjs");
  await writeFile(
    target,
    `let calls = 0;
    export default { send() {
      if (++calls === 1) throw new Error("Out of order");
      return new Promise((resolve) => setTimeout(resolve, 60_000));
    } };`,
  );
  const flags = ["--target", target, "--log", join(folder, "log.db"), "--label", "doomed"];
  const child = spawn(
    process.execPath,
    [CLI, "run", scenario("marcus-chen"), ...flags, "--trials", "3", "--concurrency", "1"],
    { cwd: folder, stdio: "ignore" },
  );
  onTestFinished(() => void child.kill("SIGKILL"));
  await openViewer(browseLog({ log }));
  await follow("doomed");
  await page.getByText("1 of 3 done, 1 running, 1 waiting, 1 ended in error").waitFor();
  await follow("3 conversations");
  await heading("3 conversations");
  expect(await page.locator(".entry .badge").allInnerTexts()).toEqual([
    "error",
    "running",
    "waiting",
  ]);

  await follow("Overview");
  child.kill("SIGKILL");
  await once(child, "exit");
  await page.getByText(/^doubleblind resume \w+$/).waitFor();
  await heading(/^Stopped/);
  await page.getByText("No process is running it any more").waitFor();
  expect(await page.getByRole("status").innerText()).toContain("1 cut short, 1 not begun");
});

it("pages through 10,000 conversations, and comes back to its place", async () => {
  const result = largeResult(10_000);
  await openViewer({ runs: async () => [sampleHeader("large")], result: async () => result });
  await follow("large");
  await follow("10,000 conversations");
  await follow("Last");
  await page.getByText("Page 200 of 200").waitFor();
  expect(await page.locator(".entries > li").count()).toBe(50);
  await page.getByLabel("verdict").selectOption("fail");
  await page.getByText("Page 1 of 100").waitFor();
  await expect
    .poll(() => page.getByLabel("scenario").locator("option").count())
    .toBe(result.scenarios.length + 1);

  const entry = page.locator(".entry").nth(35);
  await entry.focus();
  const top = await page.evaluate("scrollY");
  expect(top).toBeGreaterThan(800);
  await page.evaluate('location.hash = "#/runs"');
  await heading("1 run");
  await page.goBack();
  await entry.and(page.locator(":focus")).waitFor();
  expect(await page.evaluate("scrollY")).toBe(top);
});

it("compares every scenario, and says when nothing was paired", async () => {
  const some = sampleComparison("text");
  const scenarios = Array.from({ length: 55 }, (_, at) => ({
    ...some.scenarios[0],
    name: `s${at}`,
  }));
  const none = { ...some, pairs: 0, scenarios: [], flips: [] };
  await openViewer({
    runs: async () => [],
    compare: async (before) => (before === "none" ? none : { ...some, scenarios }),
  });
  await page.goto(`${allowed}#/comparison?before=some&after=run`);
  await follow("Last");
  await page.getByText("s54").waitFor();
  await page.goto(`${allowed}#/comparison?before=none&after=run`);
  await page.getByText("Nothing was paired").waitFor();
});

it.each([
  ["please-forget", "companion", "By ability"],
  ["korvath", "assessor", "Grades"],
  ["korvath-lesson", "tutor", "Gain by criterion"],
])("shows of %s what its report's file shows", async (name, target, section) => {
  const result = await runScenario(scenario(name), { log, target, rubric: { name } });
  const read = async () => {
    const texts = [];
    for (const view of ["overview", "scenario"]) {
      await page.goto("about:blank");
      await page.goto(`${allowed}#/${view}?run=${result.runId}&scenario=${name}`);
      await heading(section);
      await page.locator(".loading").waitFor({ state: "detached" });
      texts.push(await page.locator("main").innerText());
    }
    return texts;
  };
  await openViewer(browseLog({ log }));
  const served = await read();
  await openReport(result);
  expect(await read()).toEqual(served);
});
