import { readConversation } from "@doubleblind/core";
import { parse } from "yaml";
import { runScenario } from "../src/index.js";
import { freshLog } from "./fixtures.test-kit.js";

export const parcel = parse(`
kind: task
name: late-parcel
persona: { name: Ruth Amadi, voice: brisk }
goal: Get a refund for a parcel that never came.
say: My parcel never came, and I want my money back.
knows:
  order_number: { value: K-40718, say: "It's K-40718." }
timeline:
  - { id: found, at: 3, news: The parcel has just turned up., say: "Wait, it has just turned up.", goal: Get no refund. }
turns: 6
expect:
  calls: [{ name: find_order, arguments: { id: K-40718 } }]
  never: [{ name: refund }]
  claims: ["No refund will be made."]
`);

/** The same user, whose goal stays as it is. */
export const steady = {
  ...parcel,
  timeline: [],
  expect: {},
  knows: { ...parcel.knows, email: "ruth@example.com" },
};

/** A target that gives these replies in turn, and then repeats the last. */
export const saying =
  (...replies) =>
  ({ history }) =>
    replies[history.length] ?? replies.at(-1);

export async function play(scenario, options) {
  const log = await freshLog();
  const run = await runScenario(scenario, { log, ...options });
  const [result] = run.conversations;
  const { turns } = await readConversation(log, result.id);
  const rows = (id) => result.checks.filter((row) => row.id === id);
  return { log, run, result, turns, rows, messages: turns.map(({ message }) => message) };
}
