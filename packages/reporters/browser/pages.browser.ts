import { compareRuns, conversationDetails, rescoreRun } from "@doubleblind/harness";
import { describe, expect, it } from "vitest";
import { sampleComparison, sampleDetail, sampleResult } from "../src/samples.test-kit.js";
import {
  allowed,
  chosen,
  faulty,
  follow,
  heading,
  log,
  openReport,
  page,
  sound,
} from "./page.test-kit.js";
import { HOSTILE, runAssessor, runWordy } from "./runs.js";

const assessed = await runAssessor(log);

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
    await page.keyboard.type("/no such text");
    await heading("0 conversations");
    expect(await page.getByRole("searchbox").inputValue()).toBe("no such text");
    await page.reload();
    await heading("0 conversations");
    expect(await background()).not.toBe(light);
    expect(await page.title()).toMatch(/^Conversations · /);
  });

  it("lists the target's memory after any turn", async () => {
    await openReport(sound);
    await page.goto(`${allowed}#/conversation?id=${sound.conversations[0].id}`);
    await page.getByText("The target's memory, turn by turn").click();
    const held = page.locator(".snapshot ul");
    expect(await held.innerText()).toContain("San Diego");
    await page.getByRole("slider").fill("1");
    await page.getByText("After turn 1 ").waitFor();
    expect(await held.innerText()).not.toContain("San Diego");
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

describe("a reply", async () => {
  const wordy = await runWordy(log);
  const open = async () => {
    await page.setViewportSize({ width: 360, height: 700 });
    await openReport(wordy);
    await page.goto(`${allowed}#/conversation?id=${wordy.conversations[0].id}`);
    await heading("Transcript");
  };
  const reply = page.locator(".speech.target").first();

  it("is drawn as Markdown that loads nothing, fits a phone, and can be read raw", async () => {
    await open();
    expect(await reply.locator("th").allInnerTexts()).toContain("Notes");
    expect(await reply.locator("pre").innerText()).toContain("  return 1 < 2;");
    expect(await reply.innerText()).toContain(HOSTILE);
    expect(await reply.innerText()).toContain("a link (bait.html)");
    expect(await reply.locator(".thinking p").textContent()).toBe("Be brief.");
    expect(await reply.locator(".words").innerText()).not.toContain("Be brief.");
    expect(await reply.locator("a, img, script").count()).toBe(0);
    expect(await reply.locator("p:dir(rtl)").count()).toBe(1);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    await page.getByLabel("Raw text").check();
    await reply.getByText("| Day |").waitFor();
    expect(await reply.locator("table").count()).toBe(0);
  });

  it("folds when it is long, and keeps its evidence marked across markup", async () => {
    await open();
    const { height } = await reply.boundingBox();
    await reply.getByRole("button", { name: "Show all" }).click();
    await reply.getByRole("button", { name: "Show less" }).waitFor();
    expect((await reply.boundingBox()).height).toBeGreaterThan(height);
    const found = page.locator(".speech.target:has(strong mark)").first();
    expect((await found.locator("mark").allInnerTexts()).join("")).toBe("very sorry");
    expect(await found.locator(".folded").count()).toBe(0);
  });

  it("has a way to the next failure on a phone", async () => {
    await open();
    const failing = page.locator('article[data-stop="fail"]:focus');
    const seen = new Set();
    for (let taps = 0; taps < 40 && seen.size < 2; taps += 1) {
      await page.getByRole("button", { name: "Next failure" }).click();
      if (await failing.count()) seen.add(await failing.innerText());
    }
    expect(seen.size).toBe(2);
  });
});
