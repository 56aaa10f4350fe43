import { parseTopic } from "@doubleblind/core";
import { expect, it } from "vitest";
import { findGiveaways } from "./giveaways.js";

const topicWith = ({ question = "How is velm dried?", later = "Who dries it?", ...criterion }) =>
  parseTopic({
    title: "Velm Drying",
    prompt: "Explain velm drying.",
    portions: [
      {
        id: "method",
        question,
        criteria: [
          {
            id: "duration",
            description: "Knows how long",
            reference: "A batch hangs in a cold cellar for 37 days.",
            markers: ["37 days"],
            ...criterion,
          },
        ],
      },
      {
        id: "people",
        question: later,
        criteria: [{ id: "who", description: "Knows who", reference: "Monks do." }],
      },
    ],
  });
const paths = (changes) => findGiveaways(topicWith(changes)).map(({ path }) => path.join("."));

it("passes a topic that gives nothing away", () => {
  expect(paths({ misconception: "It hangs for 137 days." })).toEqual([]);
});

it("finds a marker in any question, however it is spelt", () => {
  expect(paths({ question: "Why does it hang for thirty-seven days?" })).toEqual([
    "portions.0.question",
  ]);
  expect(findGiveaways(topicWith({ later: "Who waits the 37 days?" }))).toEqual([
    { path: ["portions", 1, "question"], message: expect.stringContaining('"duration"') },
  ]);
});

it("finds a copied reference when there is no marker", () => {
  expect(
    paths({ markers: [], question: "A batch hangs in a cold cellar for 37 days. Why?" }),
  ).toEqual(["portions.0.question"]);
});

it("finds a marker in what a weak student would say", () => {
  expect(paths({ misconception: "It soaks for 37 days.", fragment: "37 days?" })).toEqual([
    "portions.0.criteria.0.misconception",
    "portions.0.criteria.0.fragment",
  ]);
});
