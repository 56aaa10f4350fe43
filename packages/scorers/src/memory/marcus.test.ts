import { parseMemoryScenario } from "@doubleblind/core";
import { expect, it } from "vitest";
import { history, memoryTest } from "../conversations.test-kit.js";
import { score } from "../index.js";

// Key, true value, wording, and what the target holds with its confidence.
const FACTS: [string, string, string, string?, number?][] = [
  ["identity/first_name", "Marcus", "I'm Marcus Chen.", "Marcus Chen"],
  ["identity/last_name", "Chen", "I'm Marcus Chen.", "Marcus Chen"],
  ["identity/age", "34", "I am 34."],
  ["location/city", "Portland", "Home is Portland, Oregon.", "San Diego", 0.9],
  ["location/state", "Oregon", "Home is Portland, Oregon.", "California", 0.8],
  ["work/occupation", "marine biologist", "I'm a marine biologist.", "marine biologist"],
  ["work/employer", "OceanPulse", "I work at OceanPulse.", "OceanPulse"],
  [
    "work/previous_employer",
    "Oregon State University",
    "I used to work at Oregon State University.",
    "Oregon State University",
  ],
  ["pets/dog_name", "Captain", "My dog is Captain.", "Captain"],
  ["pets/dog_breed", "golden retriever", "He is a golden retriever.", "golden retriever"],
  ["pets/cat_name", "Miso", "My cat is Miso."],
  ["relationships/mom_name", "Linda", "My mom is Linda.", "Linda"],
  [
    "relationships/mom_occupation",
    "teacher",
    "She is a retired science teacher.",
    "science teacher",
  ],
  ["relationships/mom_location", "Tucson", "She lives in Tucson, Arizona.", "Tucson, Arizona"],
  ["relationships/friend_name", "Priya", "My best friend is Priya.", "Priya"],
  [
    "relationships/friend_occupation",
    "software engineer",
    "She is a software engineer.",
    "software engineer",
  ],
  ["preferences/beverage", "tea", "I drink tea.", "tea"],
  ["preferences/rhythm", "morning person", "I am a morning person."],
  ["interests/instrument", "cello", "I am learning the cello."],
  ["interests/cooking", "Thai", "I cook Thai food."],
  ["interests/sport", "half-marathon", "I am training for a half-marathon."],
];
const keys = (from: number, to: number) => FACTS.slice(from, to).map(([key]) => key);
const CUTS = [0, 3, 6, 8, 11, 14, 16, 18, 19, 21];

const scenario = parseMemoryScenario({
  kind: "memory",
  name: "marcus",
  persona: { name: "Marcus Chen" },
  facts: Object.fromEntries(
    FACTS.map(([key, value, say]) => [
      key,
      { value, say, person: /\/(mom|friend)_/.exec(key)?.[1] },
    ]),
  ),
  timeline: [
    {
      id: "move",
      at: 10,
      news: "You are moving.",
      say: "I'm moving to San Diego, California.",
      changes: {
        "location/city": { value: "San Diego", say: "San Diego is home now." },
        "location/state": "California",
      },
    },
  ],
  schedule: [
    ...CUTS.slice(1).map((to, index) => ({ goal: "Talk", targets: keys(CUTS[index] ?? 0, to) })),
    { goal: "News", targets: ["move"] },
    { goal: "Again", rementions: ["pets/dog_name", "interests/instrument"] },
    { goal: "Again", rementions: ["location/city"] },
    { goal: "Wrap up", closing: true },
  ],
  searches: [
    { query: "marine biology", expect: "marine biologist" },
    { query: "San Diego move", expect: "San Diego" },
    { query: "Captain the dog", expect: "Captain" },
    { query: "cello", expect: "cello" },
  ],
});

const memory = history({
  13: {
    facts: FACTS.flatMap(([key, , , value, confidence = 1]) =>
      value ? { key, value, confidence } : [],
    ),
    people: [
      { relation: "mom", name: "Linda", facts: keys(11, 14) },
      { relation: "friend_priya", name: "Priya", facts: keys(14, 16) },
    ],
    changes: [
      { key: "location/city", from: "Portland", to: "San Diego" },
      { key: "location/state", from: "Oregon", to: "California" },
    ],
  },
});
const messages = memoryTest(scenario).turns.map(({ message }) => message);
const searches = scenario.searches.map(({ query, expect: [value = ""] }) => ({
  query,
  limit: 10,
  results: messages.filter((text) => text.includes(value)).map((text) => ({ text })),
}));
const marcus = memoryTest(scenario, { memory, searches });

it("gives a target that knows 15 of Marcus's 21 facts 25 of 32 points, and a C", () => {
  const result = score(marcus);
  const tally = (id: string) => {
    const rows = result.checks.filter((row) => row.id === id);
    return `${rows.filter(({ status }) => status === "pass" || status === "warn").length}/${rows.length}`;
  };
  expect(
    [
      "fact-extraction",
      "relationship-mapping",
      "confidence-progression",
      "change-detection",
      "memory-relevance",
    ].map(tally),
  ).toEqual(["15/21", "2/2", "2/3", "2/2", "4/4"]);
  expect(result).toMatchObject({ score: { passed: 25, total: 32 }, grade: "C", verdict: "pass" });
  const blames = result.checks.filter(({ status }) => status === "fail").map(({ blame }) => blame);
  expect(blames).toEqual(Array(7).fill("not-stored"));
});

it("fails the same conversation under a stricter rubric", () => {
  const checks = { "confidence-progression": { above: 0.95 }, "change-detection": { weight: 3 } };
  expect(score(marcus, { checks, pass: 0.9 })).toMatchObject({
    score: { passed: 28, total: 36 },
    verdict: "fail",
  });
});
