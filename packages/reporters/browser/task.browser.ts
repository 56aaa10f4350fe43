import { runScenario } from "@doubleblind/harness";
import { expect, it } from "vitest";
import { allowed, chosen, follow, heading, log, openReport, page } from "./page.test-kit.js";
import { HOSTILE, scenario } from "./runs.js";

const run = (target) => runScenario(scenario("late-parcel"), { log, target });
const course = page.locator(".course tbody tr");

async function openConversation(result) {
  await openReport(result);
  await page.goto(`${allowed}#/conversation?id=${result.conversations[0].id}`);
  await heading("Goal and calls");
}

it("sets what the user wants beside the calls, and leads to a turn", async () => {
  await openConversation(await run("clerk"));
  expect(await course.allInnerTexts()).toEqual([
    expect.stringContaining("wants Get a refund"),
    expect.stringMatching(/find_order.*K-40718.*"paid":true/s),
    expect.stringMatching(/learns The parcel has just turned up.*wants Get no refund/s),
  ]);
  await course.nth(1).getByRole("link").click();
  expect(await chosen.getAttribute("aria-label")).toBe("Turn 2");
});

it("leads from an expectation to the call that broke it, keeps a call as text, and fits a phone", async () => {
  const toolCalls = [
    { name: "refund", arguments: { id: HOSTILE }, result: HOSTILE },
    { name: HOSTILE },
  ];
  await page.setViewportSize({ width: 360, height: 700 });
  await openReport(
    await run(({ history }) => ({ reply: "I see.", ...(history.length === 1 && { toolCalls }) })),
  );
  await heading("Outcome");
  await follow("tool-calls: never refund");
  expect(await chosen.getAttribute("aria-label")).toBe("Turn 2");
  expect(await course.nth(1).innerText()).toContain(HOSTILE);
  expect(await page.locator("img, #bait, main script").count()).toBe(0);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
});

it("says so when a target reports no calls", async () => {
  await openConversation(await run(() => "I see."));
  expect(await page.locator("main").innerText()).toContain("The target reports no tool calls.");
});
