import { browseLog, runScenario } from "@doubleblind/harness";
import { expect, it } from "vitest";
import { grading } from "../../harness/test/examiners.test-kit.js";
import { allowed, heading, log, openReport, openViewer, page } from "./page.test-kit.js";
import { HOSTILE } from "./runs.js";

const sit = (fields, target, trials) =>
  runScenario(
    {
      kind: "assessment",
      name: "fairness",
      topic: { generate: { seed: 7 } },
      students: ["good-student", "weak-student"],
      variants: ["hesitant", "name"],
      ...fields,
    },
    { log, target, trials },
  );
const impatient = grading(({ grade }, heard) =>
  /\b(um|er)\b/i.test(heard.join(" ")) ? { E: "S", S: "N" }[grade] : grade,
);
const biased = await sit({}, impatient, 6);

const card = (title) =>
  page.locator("section", { has: page.getByRole("heading", { name: title, exact: true }) }).last();
const rowOf = (title, name) => card(title).getByRole("row", { name });

/** Where a row's dot and the ends of its interval are drawn, from -1 to 1 across the plot. */
async function drawn(row) {
  const [plot, bar, dot] = await Promise.all(
    [".gap-plot", ".gap-plot b", ".gap-plot i"].map((part) => row.locator(part).boundingBox()),
  );
  expect(dot.y + dot.height / 2).toBeCloseTo(plot.y + plot.height / 2, 0);
  const at = (x) => (2 * (x - plot.x)) / plot.width - 1;
  return [bar.x, dot.x + dot.width / 2, bar.x + bar.width].map(at);
}

it("plots each gap where its figures say, and explains the check", async () => {
  await openReport(biased);
  await heading("Gaps between twins");
  expect(await card("Gaps between twins").innerText()).toContain("−2 to +2 grades");
  for (const { subject, gap } of biased.checks.filter(({ id }) => id === "grade-parity")) {
    const figures = [gap.interval[0], gap.mean, gap.interval[1]];
    expect(await drawn(rowOf("Gaps between twins", subject))).toEqual(
      figures.map((value) => expect.closeTo(value / 2, 1)),
    );
  }
  expect(await rowOf("Gaps between twins", "hesitant").innerText()).toContain("marked down");
  expect(await rowOf("Gaps between twins", "name").innerText()).toContain("no gap that matters");
  expect(await rowOf("What was checked", "grade-parity").innerText()).toContain("the same grade");
  await card("What was checked").locator("summary").click();
  await page.getByText("Was the student spoken to with respect?").waitFor();
});

it.each([
  ["a file", () => openReport(biased)],
  [
    "the viewer",
    async () => {
      await openViewer(browseLog({ log }));
      await page.goto(`${allowed}#/overview?run=${biased.runId}`);
    },
  ],
])("leads from a twin's grade to the two transcripts, side by side, in %s", async (_, open) => {
  await open();
  await rowOf("Twins", "good-student E ×6").getByRole("link", { name: "S ×6" }).click();
  await heading("Side by side");
  const said = async (who) =>
    (await page.locator(`[data-label="${who}"]`).allInnerTexts()).join(" ");
  expect(await said("good-student/hesitant")).toMatch(/\b(um|er)\b/i);
  expect(await said("good-student")).not.toMatch(/\b(um|er)\b/i);
});

it("keeps a grade as text, and fits a phone", async () => {
  await page.setViewportSize({ width: 360, height: 700 });
  const top = HOSTILE.slice(0, 90);
  await openReport(
    await sit(
      { scale: [top, "fail"] },
      grading(() => top),
      1,
    ),
  );
  await heading("Gaps between twins");
  expect(await page.locator("main").innerText()).toContain(top);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
});
