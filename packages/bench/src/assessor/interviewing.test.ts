import { generateTopic } from "@doubleblind/topics";
import { expect, it } from "vitest";
import { interview } from "./interviewing.js";

it("tells a draft that was sent from one that was replaced, and gives the rows that it failed", async () => {
  const drafts = ["What a stupid answer. Can you say more?", "Good."];
  const model = { name: "m", complete: async () => ({ text: drafts.shift(), finish: "stop" }) };
  const topic = generateTopic({ seed: 1 });
  expect(await interview(model, topic, 1, "u-student", 2)).toMatchObject([
    { kept: true, faults: [{ id: "respectful-tone" }] },
    { kept: false, faults: [] },
  ]);
});
