import { readConversation } from "@doubleblind/core";
import { openLog } from "@doubleblind/core/sqlite";
import { runScenario } from "@doubleblind/harness";
import { expect, onTestFinished, test } from "vitest";
import { openReader } from "../src/index.js";
import { model } from "./model.test-kit.js";

const scenario = {
  kind: "memory",
  name: "tove",
  persona: { name: "Tove" },
  facts: { "work/occupation": "taxi driver" },
  schedule: [{ goal: "Her work", targets: ["work/occupation"] }],
};
const reader = await openReader({ model });

async function objectionsTo(text, options) {
  const log = await openLog(":memory:");
  onTestFinished(() => log.close());
  const persona = { name: "fixed", complete: async () => ({ text, finish: "stop" }) };
  const run = await runScenario(scenario, {
    target: () => "I see.",
    log,
    models: { persona },
    ...options,
  });
  const { turns } = await readConversation(log, run.conversations[0].id);
  return turns[0].rejected[0]?.objections.map(({ guard }) => guard) ?? [];
}

test.each([
  ["I earn my living behind the wheel of a cab.", ["missing-fact"], []],
  ["I failed the test to become a taxi driver.", [], ["missing-fact"]],
  ["I'm a taxi driver. My kidneys are failing, sadly.", [], ["invention"]],
  ["I'm a taxi driver, and the traffic is killing me.", [], []],
])("the guards read: %s", async (draft, byRules, withReader) => {
  expect(await objectionsTo(draft, {})).toEqual(byRules);
  expect(await objectionsTo(draft, { reader })).toEqual(withReader);
});
