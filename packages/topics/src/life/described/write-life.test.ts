import { CallError, parseMemoryScenario } from "@doubleblind/core";
import { expect, it } from "vitest";
import { writeLife } from "../../index.js";
import { lifePrompt } from "./prompt.js";

const example = /^\{$[\s\S]*^\}$/m.exec(lifePrompt("", 16)[0].content)[0];

/** A model that gives these drafts in turn; the last repeats. */
function writer(...drafts) {
  const requests = [];
  const complete = async ({ messages }) => {
    const text = drafts[requests.length] ?? drafts.at(-1);
    requests.push(messages);
    return { text, finish: "stop" };
  };
  return { name: "writer", complete, requests };
}
const description = "A ferry pilot";

it("takes a draft like the prompt's own example, in a code fence", async () => {
  const model = writer(`Here it is:\n\`\`\`json\n${example}\n\`\`\``);
  expect(await writeLife({ description, model })).toEqual(
    parseMemoryScenario({ kind: "memory", ...JSON.parse(example) }),
  );
  expect(model.requests[0][1].content).toContain(description);
});

it.each([
  ["Sorry, what?", "not one JSON object"],
  [example.replace('["move"]', '["moved"]'), 'Did you mean "move"?'],
  [example.replace("Say hello", "Dream of Faro"), 'gives away "Faro"'],
  [example.replace("Where do I live?", "Is Setubal home?"), "gives away its value"],
])("sends a faulty draft back (%#)", async (draft, fault) => {
  const model = writer(draft, example);
  expect((await writeLife({ description, model })).name).toBe("ines-ferry");
  expect(model.requests[1].at(-1).content).toContain(fault);
});

it("gives up after four drafts, and names the last fault", async () => {
  const model = writer(example);
  const writing = writeLife({ description, model, days: 30 });
  await expect(writing).rejects.toThrow(CallError);
  await expect(writing).rejects.toThrow('It has no "start".');
  expect(model.requests).toHaveLength(4);
});
