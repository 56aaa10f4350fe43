import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { listRuns } from "@doubleblind/core";
import { openLog } from "@doubleblind/core/sqlite";
import { conversationDetails } from "@doubleblind/harness";
import { afterAll, afterEach, beforeEach, expect, onTestFinished } from "vitest";
// The built package, since the build is what puts the page inside it.
import { htmlReport, serveViewer } from "../dist/index.js";
import { launchChromium } from "./chromium.js";
import { runCompanion, runFaulty } from "./runs.js";

export const folder = await mkdtemp(join(tmpdir(), "doubleblind-pages-"));
export const log = await openLog(join(folder, "log.db"));
export const sound = await runCompanion(log);
export const faulty = await runFaulty(log);
const browser = await launchChromium();
export const page = await browser.newPage();

/** The address of the file or viewer that was opened last. */
export let allowed = "";
let strays: string[] = [];
let complaints: string[] = [];
page.on("request", (request) => request.url().startsWith(allowed) || strays.push(request.url()));
page.on("pageerror", (error) => complaints.push(error.message));
page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));

beforeEach(async () => {
  await page.goto("about:blank");
  await page.setViewportSize({ width: 1280, height: 800 });
  strays = [];
  complaints = [];
});
afterEach(async () => {
  expect(strays).toEqual([]);
  // A request or script that the page's policy blocked would be logged as an error.
  expect(complaints).toEqual([]);
  expect(await page.evaluate("window.ran")).toBeUndefined();
});
afterAll(async () => {
  await browser.close();
  await log.close();
  await rm(folder, { recursive: true });
});

export async function openFile(html) {
  const file = join(folder, "report.html");
  await writeFile(file, html);
  allowed = pathToFileURL(file).href;
  await page.goto(allowed);
}

export async function openReport(result, more = {}) {
  const details = conversationDetails(result.runId, { log });
  await openFile(await htmlReport({ result, details, history: await listRuns(log), ...more }));
}

export async function openViewer(source, options = {}) {
  const viewer = await serveViewer(source, options);
  onTestFinished(async () => {
    await page.goto("about:blank");
    await viewer.close();
  });
  allowed = `${viewer.url}/`;
  await page.goto(allowed);
}

export const heading = (name) => page.getByRole("heading", { name }).first().waitFor();
export const follow = (name) => page.getByRole("link", { name }).first().click();
export const chosen = page.locator("article[aria-current]:focus");
