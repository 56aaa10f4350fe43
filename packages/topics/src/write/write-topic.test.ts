import { parseTopic } from "@doubleblind/core";
import { expect, it } from "vitest";
import { generateTopic, topicFamilies, writeTopic } from "../index.js";

/** A model whose nth draft is the nth edit of the passage; the last edit repeats. */
function writer(...edits) {
  const requests = [];
  const complete = async ({ messages }) => {
    const passage = /Passage:\n(.*)/.exec(messages[1].content)[1];
    const edit = edits[requests.length] ?? edits.at(-1);
    requests.push(messages);
    return { text: edit(passage), finish: "stop" };
  };
  return { name: "writer", complete, requests };
}
const faithful = (passage) => `Picture the scene. ${passage}`;
const options = { seed: 7, family: "procedure", portions: 4 };

it.each(topicFamilies)("keeps the seeded facts of a %s under new prose", async (family) => {
  const model = writer(faithful);
  const topic = parseTopic(await writeTopic({ ...options, family, model, theme: "a lighthouse" }));
  expect(topic.portions).toEqual(generateTopic({ ...options, family }).portions);
  expect(topic.handout.match(/Picture the scene/g)).toHaveLength(4);
  expect(topic.generator.model).toBe("writer");
  expect(model.requests[0][1].content).toContain("a lighthouse");
});

it.each([
  ["changes a number", (passage) => passage.replace(/\d{4}/, "1999"), "drops or changes"],
  ["drops a name", (passage) => passage.replace(/named \w+/, ""), "drops or changes"],
  [
    "drops a figure that only a hard case needs",
    (passage) => passage.replace(/\d+ years/, "years"),
    "drops or changes",
  ],
  ["denies a fact", (passage) => passage.replace("was worked out", "was not worked out"), "denies"],
  ["invents a number", (passage) => `${passage} It made 400 people rich.`, "adds the number 400"],
])("sends back a draft that %s, with the reason", async (_, edit, reason) => {
  const model = writer(edit, faithful);
  await writeTopic({ ...options, model });
  expect(model.requests).toHaveLength(5);
  expect(model.requests[1].at(-1).content).toContain(reason);
});

it("says what happened when no draft passes", async () => {
  const model = writer(() => "It is a lovely craft.");
  await expect(writeTopic({ ...options, model })).rejects.toThrow(
    /writer wrote 3 drafts of "Where it came from".*drops or changes/,
  );
  expect(model.requests).toHaveLength(3);
});
