import { join } from "node:path";
import { openLog } from "@doubleblind/core/sqlite";
import { browseLog, conversationDetails, runScenario, runVariants } from "@doubleblind/harness";
import { afterAll, expect, it } from "vitest";
import { htmlVariants } from "../dist/index.js";
import { sampleVariants } from "../src/variants/sample.test-kit.js";
import { allowed, folder, follow, heading, openFile, openViewer, page } from "./page.test-kit.js";
import { HOSTILE, scenario } from "./runs.js";

const log = await openLog(join(folder, "variants.db"));
afterAll(() => log.close());

const LIFE = scenario("second-thoughts");
const checks = { recall: { gate: false }, abstention: { gate: false } };
const rubric = { pass: 0, checks, rules: { "no-apology": { notPattern: "sorry" } } };
const [polite, sorry] = ["I see.", "I see, sorry."].map((reply) => async () => reply);
const targets = { old: polite, same: polite, sorry };
const { results, comparison } = await runVariants(LIFE, { targets, log, rubric, trials: 12 });
const row = (name) => page.locator(".variants").getByRole("row", { name });

async function followToAFlip() {
  await heading("Regression");
  expect(await page.locator(".variants thead a").allInnerTexts()).toEqual(["old", "same", "sorry"]);
  expect(await row("no-apology").innerText()).toMatch(/100%.*100%.* 0%.*-100 \(/s);
  expect(await row("no-apology").locator("td.fail").count()).toBe(1);
  await row("Median reply").waitFor();

  await row("no-apology").getByRole("link").click();
  await heading("12 conversations");
  expect(page.url()).toContain(results[2].runId);
  await page.goBack();
  await page
    .getByRole("row", { name: /^sorry Regression/ })
    .getByRole("link")
    .click();
  await page.getByText("2 comparisons").waitFor();
  await follow("no-apology");
  await heading("Side by side");
  expect(await page.locator('[data-label="After"] mark').first().innerText()).toBe("sorry");
}

it("leads from three variants in one file to the turn that flipped, and back", async () => {
  const runs = results.map((result) => ({
    result,
    details: conversationDetails(result.runId, { log }),
  }));
  await openFile(await htmlVariants({ comparison, runs }));
  await followToAFlip();
  await follow("Compare");
  await follow(/^old$/);
  await page.getByText(`old (${results[0].runId})`).waitFor();
});

it("does so in the viewer, for runs that are picked from the list", async () => {
  await openViewer(browseLog({ log }));
  await page.getByRole("button", { name: "Add a run" }).click();
  await page.getByLabel("run 3").waitFor();
  await follow("Compare");
  await followToAFlip();
});

it("keeps a variant's name as text, and fits a phone", async () => {
  await page.setViewportSize({ width: 360, height: 700 });
  await openViewer({ runs: async () => [], compareVariants: async () => sampleVariants(HOSTILE) });
  await page.goto(`${allowed}#/variants?runs=run1,run2,run3`);
  await heading("Checks by variants");
  expect(await page.locator(".variants thead").innerText()).toContain(HOSTILE);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
});

it("plots each check over time, scoring the runs that noted none, and adds a run as it ends", async () => {
  const source = browseLog({ log });
  const unnoted = (run) => ({
    ...run,
    reported: run.reported && { ...run.reported, checks: undefined },
  });
  await openViewer({
    ...source,
    runs: async () => (await source.runs()).map((run, index) => (index ? run : unnoted(run))),
  });
  await follow("Trends");
  await heading("3 runs");
  const plot = page.getByRole("figure").first();
  const caption = () => plot.locator("figcaption").innerText();
  expect(await caption()).toMatch(/no-apology\s+-100\s+0%/);
  expect(await plot.locator("path").getAttribute("d")).toBe("M0.5 0L1.5 0L2.5 100");

  await runScenario(LIFE, { target: polite, log, rubric, label: "mended" });
  await heading("4 runs");
  expect(await caption()).toMatch(/\+100\s+100%/);
  await plot.getByRole("button", { name: "sorry" }).click();
  await plot.getByRole("link", { name: "no-apology" }).click();
  await heading("12 conversations");
});
