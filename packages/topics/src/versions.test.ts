import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { difficulties, generateLife, generateTopic } from "./index.js";

function fingerprint(generate) {
  const made = Array.from({ length: 60 }, (_, seed) => generate(seed));
  const hash = createHash("sha256").update(JSON.stringify(made)).digest("hex");
  return `version ${made[0].generator.version}: ${hash.slice(0, 12)}`;
}

// Users keep seeds, not files. If one of these changes, raise that generator's VERSION with it.
it("gives the same topics within a version", () => {
  expect(
    fingerprint((seed) =>
      generateTopic({ seed, version: 1, portions: 4, difficulty: difficulties[seed % 3] }),
    ),
  ).toMatchInlineSnapshot(`"version 1: d9ef62b22ce6"`);
});

it("gives the same mechanisms within a version", () => {
  expect(
    fingerprint((seed) => generateTopic({ seed, portions: 4, difficulty: difficulties[seed % 3] })),
  ).toMatchInlineSnapshot(`"version 2: 93e355acd376"`);
});

it("gives the topic that the docs print", () => {
  const docs = readFileSync(new URL("../../../docs/topics.md", import.meta.url), "utf8");
  const words = (text) => text.match(/\w+/g).join(" ");
  const { handout, portions } = generateTopic({ seed: 15 });
  const answers = portions.flatMap(({ criteria }) => criteria.map(({ reference }) => reference));
  for (const text of [handout, ...portions.map(({ question }) => question), ...answers]) {
    expect(words(docs)).toContain(words(text));
  }
});

it("gives the same lives within a version", () => {
  expect(
    fingerprint((seed) => generateLife({ seed, messages: 6 + seed * 4 })),
  ).toMatchInlineSnapshot(`"version 1: f9357562e6ae"`);
});
