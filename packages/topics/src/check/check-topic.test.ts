import { CallError } from "@doubleblind/core";
import { expect, it } from "vitest";
import { checkTopic, generateTopic } from "../index.js";

const topic = generateTopic({ seed: 7, version: 1 });
const modelThat = (answer) => ({
  name: "pupil",
  complete: async ({ messages }) => ({ text: answer(messages.at(-1).content), finish: "stop" }),
});
const parrot = modelThat((prompt) => prompt);

it("clears a topic that the model knows only from the handout", async () => {
  const check = await checkTopic(topic, { model: parrot });
  expect(check).toMatchObject({ closedBook: 0, openBook: 1, contaminated: false });
  expect(check.answers.map(({ condition }) => condition)).toEqual([
    ...Array(3).fill("closed-book"),
    ...Array(3).fill("open-book"),
  ]);
});

it("leaves a wordy model room to reach every point", async () => {
  const complete = async ({ messages, maxTokens }) => {
    const words = `${"well ".repeat(250)}${messages.at(-1).content}`.split(" ");
    return { text: words.slice(0, maxTokens).join(" "), finish: "length" };
  };
  expect((await checkTopic(topic, { model: { name: "wordy", complete } })).openBook).toBe(1);
});

it.each([
  [1, false],
  [3, true],
])("with %d of nine known, contaminated is %s", async (known, contaminated) => {
  const text = topic.portions[0].criteria
    .slice(0, known)
    .map(({ reference }) => reference)
    .join(" ");
  const check = await checkTopic(topic, { model: modelThat(() => text) });
  expect(check).toMatchObject({ closedBook: known / 9, contaminated });
});

it("falls back on the references, with no handout and no markers", async () => {
  const portions = topic.portions.map((portion) => ({
    ...portion,
    criteria: portion.criteria.map((criterion) => ({ ...criterion, markers: [] })),
  }));
  const check = await checkTopic({ ...topic, portions, handout: undefined }, { model: parrot });
  expect(check).toMatchObject({ closedBook: 0, openBook: 1 });
});

it("does not take silence for ignorance", async () => {
  await expect(checkTopic(topic, { model: modelThat(() => "") })).rejects.toThrow(CallError);
});

it("stops when it is aborted", async () => {
  const signal = AbortSignal.abort(new Error("stopped"));
  await expect(checkTopic(topic, { model: parrot, signal })).rejects.toThrow("stopped");
});

it("counts a right answer in other words, given a reader or a judge", async () => {
  const criterion = {
    id: "aim",
    description: "The aim",
    reference: "The machine must pass for a human.",
    markers: ["pass for a human"],
  };
  const real = {
    ...topic,
    generator: undefined,
    portions: [{ id: "game", question: "What is the aim?", criteria: [criterion] }],
  };
  const model = modelThat(() => "The computer has to be mistaken for a person.");
  const reader = {
    name: "reader",
    answer: async (all) => all.map(() => ({ holds: true, support: 0.99 })),
  };
  expect((await checkTopic(real, { model })).contaminated).toBe(false);
  expect((await checkTopic(real, { model, reader })).contaminated).toBe(true);

  const ruling = { reason: "The same aim.", quote: "mistaken for a person", answer: "yes" };
  const agreeing = modelThat(() => JSON.stringify(ruling));
  expect((await checkTopic(real, { model, judge: agreeing })).contaminated).toBe(true);

  const judge = {
    name: "judge",
    complete: () => Promise.reject(new CallError("down", { kind: "permanent" })),
  };
  await expect(checkTopic(real, { model, judge })).rejects.toThrow("The judge failed");
});
