import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { listRuns } from "@doubleblind/core";
import { openLog } from "@doubleblind/core/sqlite";
import { browseLog, compareRuns, conversationDetails, rescoreRun } from "@doubleblind/harness";
import { afterAll, afterEach, beforeEach, describe, expect, it, onTestFinished } from "vitest";
// The built package, since the build is what puts the page inside it.
import { htmlReport, serveViewer } from "../dist/index.js";
import {
  largeResult,
  sampleComparison,
  sampleDetail,
  sampleHeader,
  sampleResult,
} from "../src/samples.test-kit.js";
import { launchChromium } from "./chromium.js";
import { HOSTILE, runAssessor, runCompanion, runFaulty } from "./runs.js";

const folder = await mkdtemp(join(tmpdir(), "doubleblind-pages-"));
const log = await openLog(join(folder, "log.db"));
const sound = await runCompanion(log);
const faulty = await runFaulty(log);
const assessed = await runAssessor(log);
const browser = await launchChromium();
const page = await browser.newPage();

let requests: string[] = [];
let complaints: string[] = [];
page.on("request", (request) => requests.push(request.url()));
page.on("pageerror", (error) => complaints.push(error.message));
page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));

let allowed = "";
beforeEach(async () => {
  await page.goto("about:blank");
  await page.setViewportSize({ width: 1280, height: 800 });
  requests = [];
  complaints = [];
});
afterEach(async () => {
  expect(requests.filter((url) => !url.startsWith(allowed))).toEqual([]);
  // A request or script that the page's policy blocked would be logged as an error.
  expect(complaints).toEqual([]);
  expect(await page.evaluate("window.ran")).toBeUndefined();
});
afterAll(async () => {
  await browser.close();
  await log.close();
  await rm(folder, { recursive: true });
});

async function openReport(result, more = {}) {
  const file = join(folder, "report.html");
  const details = conversationDetails(result.runId, { log });
  await writeFile(
    file,
    await htmlReport({ result, details, history: await listRuns(log), ...more }),
  );
  allowed = pathToFileURL(file).href;
  await page.goto(allowed);
}

async function openViewer(source) {
  const viewer = await serveViewer(source);
  onTestFinished(async () => {
    await page.goto("about:blank");
    await viewer.close();
  });
  allowed = `${viewer.url}/`;
  await page.goto(allowed);
}

const heading = (name) => page.getByRole("heading", { name }).first().waitFor();
const follow = (name) => page.getByRole("link", { name }).first().click();
const chosen = page.locator("article[aria-current]:focus");

describe("a report", () => {
  it("leads from the overview to a failing turn in one click, by a link that can be shared", async () => {
    const miss = faulty.conversations[0].checks.find(({ status }) => status === "fail");
    await openReport(faulty);
    await heading(/^Failed/);
    await follow(`${miss.id} ${miss.subject}`);
    expect(await chosen.getAttribute("aria-label")).toBe(`Turn ${miss.turn}`);
    expect(await chosen.innerText()).toContain(miss.blame);
    expect(await chosen.locator("mark").first().innerText()).toContain(miss.expected);

    await page.reload();
    const { y } = await chosen.boundingBox();
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y).toBeLessThan(400);
    expect(await chosen.innerText()).toContain(HOSTILE);
  });

  it("is worked by keyboard", async () => {
    await openReport(faulty);
    await heading(/^Failed/);
    await page.keyboard.press("f");
    await page.keyboard.press("Enter");
    await heading("Facts by turns");
    const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
    const light = await background();
    await page.keyboard.press("t");
    expect(await background()).not.toBe(light);
    await page.keyboard.press("/");
    await page.getByRole("searchbox").waitFor();
    await page.keyboard.press("/");
    await page.keyboard.type("no such text");
    await heading("0 conversations");
  });

  it("leads from a student's row to their criteria, and to what they were shown", async () => {
    await openReport(assessed);
    await page.locator(".section").getByRole("link", { name: "good-student" }).click();
    await heading("Criteria by turns");
    await page.getByLabel("Show what is behind every turn").check();
    await page.getByText("Evaluator's guidance").first().waitFor();
    await page.getByText("What the student was shown").first().click();
    expect(await page.locator(".backstage pre").first().innerText()).not.toBe("");
  });

  it("sets two runs side by side, and two rubrics", async () => {
    const comparison = await compareRuns(sound.runId, faulty.runId, { log });
    const before = conversationDetails(sound.runId, { log });
    await openReport(faulty, { comparison: { comparison, before } });
    await follow("fact-extraction: pets/dog_name");
    await chosen.locator('[data-label="After"] .finding.fail').first().waitFor();
    expect(await chosen.locator('[data-label="Before"]').innerText()).not.toContain(HOSTILE);

    await page.goto("about:blank");
    await openReport(await rescoreRun(faulty.runId, { log, rubric: { name: "lax", pass: 0.1 } }));
    await follow("See what flipped");
    await heading("What flipped");
    expect(await page.locator(".flips tbody tr").first().innerText()).toMatch(
      /Verdict.*fail.*pass/s,
    );
  });

  it("keeps text as text in every view, and fits a phone", async () => {
    const detail = sampleDetail(HOSTILE);
    const before = [sampleDetail(HOSTILE, { ...detail.result, id: "old-1" })];
    await page.setViewportSize({ width: 360, height: 700 });
    await openReport(sampleResult(HOSTILE), {
      details: [detail],
      comparison: { comparison: sampleComparison(HOSTILE), before },
    });
    const views = {
      overview: "Look here first",
      scenarios: "1 scenario",
      [`scenario?scenario=${encodeURIComponent(HOSTILE)}`]: "Flaky",
      [`conversations?search=${encodeURIComponent(HOSTILE)}`]: "1 conversation",
      "conversation?id=run-1": "Transcript",
      "pair?id=run-1&partner=old-1": "Side by side",
      "comparison?before=old&after=run": "What flipped",
    };
    for (const [view, title] of Object.entries(views)) {
      await page.goto(`${allowed}#/${view}`);
      await heading(title);
      await page.evaluate(
        'for (const fold of document.querySelectorAll("details")) fold.open = true',
      );
      expect(await page.locator("main").innerText(), view).toContain(HOSTILE);
      expect(await page.locator("img, #bait, main script").count(), view).toBe(0);
      expect(await page.evaluate("document.documentElement.scrollWidth"), view).toBe(360);
    }
  });
});

describe("the viewer", () => {
  it("follows a run while it goes", async () => {
    let release = () => {};
    const gate = new Promise<void>((resolve) => {
      release = resolve;
    });
    await openViewer(browseLog({ log }));
    await heading("3 runs");
    const running = runFaulty(log, () => gate);
    await page.getByRole("row", { name: "unfinished" }).getByRole("link").click();
    await heading(/^Unfinished/);
    release();
    await running;
    await heading(/^Failed/);
  });

  it("pages through 10,000 conversations", async () => {
    const result = largeResult(10_000);
    await openViewer({ runs: async () => [sampleHeader("large")], result: async () => result });
    await follow("large");
    await follow("10,000 conversations");
    await follow("Last");
    await page.getByText("Page 200 of 200").waitFor();
    expect(await page.locator(".entries > li").count()).toBe(50);
    await page.getByLabel("verdict").selectOption("fail");
    await page.getByText("Page 1 of 100").waitFor();
  });
});
