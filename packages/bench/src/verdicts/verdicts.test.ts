import { fileURLToPath } from "node:url";
import { openLog } from "@doubleblind/core/sqlite";
import { expect, it, onTestFinished } from "vitest";
import { readCases } from "./cases/read-cases.js";
import { outcomeOf } from "./measure.js";
import { abstentionOf, recallOf } from "./real/answers.js";
import { groundedOf } from "./real/students.js";
import { isWrong } from "./tally.js";

async function setup(more = {}) {
  const log = await openLog(":memory:");
  onTestFinished(() => log.close());
  return { log, ...more };
}

const question = "Which city do I live in?";
const references = ["The wax goes on before the resin."];

it.each([
  ["recall", (reply) => recallOf({ question, expected: ["Ghent"], reply }), "Ghent.", "Lille."],
  [
    "a change",
    (reply) => recallOf({ question, expected: ["Ghent"], old: "Lille", reply }),
    "Ghent.",
    "Lille.",
  ],
  [
    "abstention",
    (reply) => abstentionOf({ question, reply }),
    "I don't know.",
    "You live in Ghent.",
  ],
])("plays a right and a wrong answer for %s", async (_, labelledOf, right, wrong) => {
  const statusOf = async (reply) =>
    (await outcomeOf(labelledOf(reply), await setup())).decision.status;
  expect([await statusOf(right), await statusOf(wrong)]).toEqual(["pass", "fail"]);
});

it("pays a judge only for the text on trial", async () => {
  const shown = [];
  const complete = async ({ messages }) => {
    shown.push(messages[1].content);
    return { text: '{"reason":"No.","quote":"","answer":"no"}', finish: "stop" };
  };
  const judged = await setup({ judge: { name: "judge", complete }, secondOpinion: "always" });
  const answer = "You put the wax on first.";
  const outcome = await outcomeOf(groundedOf({ good: true, question, references, answer }), judged);
  expect([outcome.decision.decidedBy, isWrong(outcome)]).toEqual(["judge", true]);
  expect(shown.every((prompt) => prompt.includes(answer))).toBe(true);
});

it("gets a decision on a case of every check", async () => {
  const cases = readCases(fileURLToPath(new URL("../../cases", import.meta.url)));
  const shared = await setup();
  for (const [check, row] of new Map(cases.map((one) => [one.groups[1], one]))) {
    expect((await outcomeOf(row, shared)).decision, check).toBeDefined();
  }
});
