import { expect, test } from "vitest";
import { createAssessor } from "../assessor.js";

const criterion = (id, reference) => ({ id, description: `Knows the ${id}`, reference });
const topic = {
  title: "The Orlish Canal",
  prompt: "Tell me about it.",
  portions: [
    {
      id: "building",
      question: "Who dug the canal, and when?",
      criteria: [
        criterion("builder", "It was dug by an engineer named Petra Valsk."),
        criterion("date", "The first barges passed through in 1764."),
      ],
    },
  ],
};

test.each([
  ["The canal was dug by Petra Valsk in 1764.", ["builder", "date"]],
  ["Petra Valsk dug it, and it took 1764 horses.", ["builder"]],
  ["It was dug by Jonas Brell in 1821.", []],
])("one sentence can meet two criteria: %s", async (message, expected) => {
  const assessor = createAssessor();
  const session = { userId: "u", sessionId: "s" };
  await assessor.startAssessment({ ...session, topic, maxTurns: 4 });
  const { criteria } = (await assessor.send({ ...session, message })).state;
  expect(Object.keys(criteria).filter((id) => criteria[id] === "met")).toEqual(expected);
});
