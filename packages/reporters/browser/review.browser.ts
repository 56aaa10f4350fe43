import { join } from "node:path";
import { readLabelHistory } from "@doubleblind/core";
import { openLog } from "@doubleblind/core/sqlite";
import { browseLog, openReview, runScenario } from "@doubleblind/harness";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { noRefund, REFUNDS, saying } from "../../harness/test/labels.test-kit.js";
import { folder, follow, heading, openViewer, page } from "./page.test-kit.js";
import { HOSTILE, scenario } from "./runs.js";

const log = await openLog(join(folder, "review.db"));
afterAll(() => log.close());
const options = { log, checks: [noRefund] };

/** Opens a run that passes, although its second reply promises a refund. */
async function openRun(review?) {
  const target = saying(...REFUNDS);
  const { runId } = await runScenario(scenario("marcus-chen"), { ...options, target });
  onTestFinished(() => review?.close());
  await openViewer(browseLog(options), { review });
  await follow(runId);
  await heading(/^Passed/);
  return runId;
}

const button = (name) => page.getByRole("button", { name });
async function press(key) {
  await page.locator(`[aria-keyshortcuts="${key}"]:enabled`).waitFor();
  await page.keyboard.press(key);
}

it("follows a review, one key a row, to its changed verdict", async () => {
  const runId = await openRun(openReview({ ...options, sample: 2, by: "ana" }));
  await follow("Review");
  await heading("Row 1 of 5");
  await page.getByText(REFUNDS[0]).last().waitFor();
  await press("p");
  await heading("Row 2 of 5");
  await press("r");
  await page.keyboard.type(`pf ${HOSTILE}\n`);
  await press("f");
  await page.getByText(`${runId}-1: pass → fail`).waitFor();

  // The third unsure row no longer matters.
  await heading("Row 3 of 4");
  await press("p");
  await heading("Row 4 of 4");
  await press("j");
  await heading("That was the last row");
  await page.getByRole("row", { name: /All checks rule .*1 of 1 .*0 of 2/ }).waitFor();
  await page.locator(".seal.fail").waitFor();
  expect(await readLabelHistory(log, runId)).toMatchObject([
    { status: "pass", by: "ana", row: { turn: 1 } },
    { status: "fail", reason: `pf ${HOSTILE}` },
    { status: "pass", random: true },
  ]);

  await follow("Overview");
  await heading(/^Failed/);
  await follow("no-refund");
  await page.getByText(`Labelled fail by ana: pf ${HOSTILE}`.slice(0, 60)).first().waitFor();
  await follow("Runs");
  await page.getByRole("row", { name: new RegExp(`${runId}.* fail `) }).waitFor();
});

it("takes a label back, by touch on a phone", async () => {
  await page.setViewportSize({ width: 360, height: 700 });
  const runId = await openRun(openReview({ ...options, sample: 0 }));
  await follow("Review");
  await button("Fail").click();
  await page.getByText(`${runId}-1: pass → fail`).waitFor();
  await button("Back").click();
  await page.getByText("You said fail").waitFor();
  await button("Withdraw").click();
  await page.getByText(`${runId}-1: fail → pass`).waitFor();
  await heading("Row 1 of 3");
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
});

it("offers no review unless it was asked to", async () => {
  await openRun();
  expect(await page.getByRole("link", { name: "Review" }).count()).toBe(0);
});
