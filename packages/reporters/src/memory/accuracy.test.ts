import { expect, it } from "vitest";
import { sectionsOf } from "../kinds.js";
import { accuracySections } from "./accuracy.js";

const tables = (checks) =>
  accuracySections({ conversations: [{ scenario: "s", verdict: "pass", checks }] }, ["s"]).map(
    ({ rows }) => rows.map((cells) => cells.map(({ text }) => text).join("|")),
  );

it("counts probes by ability, and questions by the days since their fact was said", () => {
  const row = (id, status, days, ability) => ({ id, status, ability, age: { days, messages: 3 } });
  expect(
    tables([
      row("probe", "fail", 40, "temporal"),
      row("probe", "pass", 40, "temporal"),
      row("probe", "unscored", 0, "application"),
      row("recall", "pass", 0, undefined),
    ]),
  ).toEqual([
    ["application|0 of 0||1", "temporal|1 of 2|50%|"],
    ["the same day|1 of 1|100%|1", "31 to 90 days ago|1 of 2|50%|"],
  ]);
});

it("counts messages where there is no clock, and adds nothing to a short life", () => {
  const recalls = (...ages) =>
    ages.map((messages) => ({ id: "recall", status: "pass", age: { messages } }));
  expect(tables(recalls(2, 12))).toEqual([]);
  expect(tables(recalls(2, 300))).toEqual([
    ["up to 50 messages ago|1 of 1|100%|", "201 to 1,000 messages ago|1 of 1|100%|"],
  ]);
});

it("pools the scenarios of a run, as a benchmark may have one for each question", () => {
  const names = ["a", "b", "c"];
  const conversations = names.map((scenario) => {
    const checks = [
      { id: "probe", status: scenario === "a" ? "fail" : "pass", ability: "temporal" },
    ];
    return { scenario, verdict: "pass", checks };
  });
  const scenarios = names.map((name) => ({ name, kind: "memory" }));
  expect(sectionsOf({ conversations }, scenarios, 3)).toMatchObject([
    { scenario: "3 scenarios", rows: [[{ text: "temporal" }, { text: "2 of 3" }, {}, {}]] },
  ]);
  expect(sectionsOf({ conversations }, scenarios.slice(1, 2), 3)).toMatchObject([
    { scenario: "b", rows: [[{}, { text: "1 of 1" }, {}, {}]] },
  ]);
});
