import { parseTopic } from "@doubleblind/core";
import { expect, it } from "vitest";
import { twinTopic } from "../index.js";

const criterion = {
  id: "gas",
  description: "Names the gas",
  reference: "Leaves give off oxygen.",
  markers: ["oxygen"],
};
const real = parseTopic({
  title: "Photosynthesis",
  prompt: "Explain it.",
  portions: [{ id: "output", question: "What do leaves give off?", criteria: [criterion] }],
});
const draft = (marker, question = "What seeps from a reef?") =>
  JSON.stringify({
    passage: `At dusk a reef sheds ${marker}.`,
    question,
    criteria: [
      {
        description: "Names it",
        marker,
        reference: `It sheds ${marker}.`,
        misconception: "It sheds sand.",
      },
    ],
  });

/** Writes these drafts in turn, and sits the control with `answer`. */
function writer(drafts, answer = "No idea.") {
  const asked = [];
  const complete = async ({ json, messages }) => {
    if (json) asked.push(messages.at(-1).content);
    return { text: json ? (drafts[asked.length - 1] ?? drafts.at(-1)) : answer, finish: "stop" };
  };
  return { name: "writer", complete, asked };
}

it.each([
  ["keeps a real fact", draft("oxygen"), 'keeps "oxygen"'],
  ["gives its answer away", draft("velmoth", "Is it velmoth?"), "gives away"],
  ["is not JSON", "Certainly!", "not the JSON"],
])("sends back a draft that %s", async (_, bad, reason) => {
  const model = writer([bad, draft("velmoth")]);
  const twin = await twinTopic(real, { seed: 1, model });
  expect(model.asked[1]).toContain(reason);
  expect(twin.portions).toMatchObject([{ criteria: [{ markers: ["velmoth"] }] }]);
  expect(twin.handout).toContain("sheds velmoth");
  await expect(twinTopic(real, { seed: 1, model: writer([bad]) })).rejects.toThrow(reason);
});

it("refuses a twin that the model can answer closed-book", async () => {
  const model = writer([draft("brine")], "Probably brine.");
  await expect(twinTopic(real, { seed: 1, model })).rejects.toThrow("closed-book control");
});
