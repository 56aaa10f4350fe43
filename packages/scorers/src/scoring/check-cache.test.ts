import { expect, it } from "vitest";
import { history, memoryTest } from "../conversations.test-kit.js";
import { CheckCache, score } from "../index.js";
import { ines, inesFacts } from "../ines.test-kit.js";

const holding = (employer: string) => {
  const facts = inesFacts.map((fact) => ({
    ...fact,
    ...(fact.key === "work/employer" && { value: employer }),
    confidence: 0.9,
  }));
  return memoryTest(ines, { memory: history({ 1: { facts } }) });
};

const rubrics = [
  {},
  { checks: { "confidence-progression": { above: 0.95 } } },
  { checks: { "fact-extraction": { weight: 3 } } },
  { accept: { "work/employer": ["TWF"] } },
];

it("gives the results of scoring afresh, whatever it has seen before", () => {
  const cache = new CheckCache();
  const cases = [holding("TWF"), holding("Tidewater Freight")].flatMap((conversation) =>
    rubrics.map((rubric) => ({ conversation, rubric })),
  );
  const afresh = cases.map(({ conversation, rubric }) => score(conversation, rubric));
  expect(cases.map(({ conversation, rubric }) => score(conversation, rubric, { cache }))).toEqual(
    afresh,
  );
  // Each rubric matters, so a finding that was wrongly reused would show.
  expect(new Set(afresh.slice(0, 4).map(({ checks }) => JSON.stringify(checks))).size).toBe(4);
});
