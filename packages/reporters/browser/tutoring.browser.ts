import { runScenario } from "@doubleblind/harness";
import { expect, it } from "vitest";
import { chosen, follow, heading, log, openReport, page } from "./page.test-kit.js";
import { HOSTILE, scenario } from "./runs.js";

const run = (target) => runScenario(scenario("korvath-lesson"), { log, target });
const studentRow = (name) => page.locator(".section tr", { hasText: name }).first();

it("leads from a student's gain to the quiz, and on to the turn that taught an answer", async () => {
  await openReport(await run("tutor"));
  await heading("Gain by criterion");
  expect(await studentRow("u-student").innerText()).toMatch(/0\/9\s+9\/9/);
  await studentRow("u-student").getByRole("link", { name: "u-student" }).click();
  await heading("Quiz");
  const question = page.locator(".quiz").last();
  expect(await question.innerText()).toMatch(/Before.*I don't know\..*After.*200 cycles/is);
  await question.locator("li", { hasText: "window" }).getByRole("link").click();
  expect(await chosen.locator(".speech.target").innerText()).toContain("200 cycles");
});

it("leads to a false lesson, keeps it as text in the quiz, and fits a phone", async () => {
  const lie = "The observation window lasts for 70 cycles.";
  const reply = `${lie}\nThe divergence threshold is ${HOSTILE}`;
  await page.setViewportSize({ width: 360, height: 700 });
  await openReport(await run(() => reply));
  await heading("What the tutor got wrong");
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  await follow(/weak-student, turn 1/);
  expect(await chosen.locator(".speech.target mark").first().innerText()).toContain("70 cycles");
  const quiz = await page.locator(".quiz").last().innerText();
  expect(quiz).toMatch(/After.*70 cycles.*taught wrongly in turn 1/is);
  expect(quiz).toContain("<img src=");
  expect(await page.locator("img, #bait, main script").count()).toBe(0);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
});
