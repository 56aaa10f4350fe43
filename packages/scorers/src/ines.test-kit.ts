import { type MemoryScenarioInput, parseMemoryScenario, type StoredFact } from "@doubleblind/core";

export const inesFile = {
  kind: "memory",
  name: "ines",
  persona: { name: "Ines Okafor" },
  facts: {
    "identity/first_name": { value: "Ines", say: "My name is Ines." },
    "identity/age": { value: 41, say: "I am 41 years old." },
    "work/employer": { value: "Larkfield Rail", say: "I work at Larkfield Rail." },
    "pets/dog_name": { value: "Biscuit", say: "My dog is called Biscuit." },
    "pets/cat_name": { value: "Pepper", say: "I have a cat named Pepper." },
    "relationships/sister_name": { value: "Amara", person: "sister", say: "My sister is Amara." },
    "relationships/sister_occupation": {
      value: "pharmacist",
      accept: ["chemist"],
      person: "sister",
      say: "She works as a pharmacist.",
    },
  },
  timeline: [
    {
      id: "new_job",
      at: 4,
      news: "You have a new job.",
      say: "I have left Larkfield Rail, and I work at Tidewater Freight now.",
      changes: { "work/employer": "Tidewater Freight" },
    },
  ],
  schedule: [
    { goal: "Herself", targets: ["identity/first_name", "identity/age", "work/employer"] },
    { goal: "Pets", targets: ["pets/dog_name", "pets/cat_name"] },
    { goal: "Sister", targets: ["relationships/sister_name", "relationships/sister_occupation"] },
    { goal: "News", targets: ["new_job"] },
    { goal: "A walk", rementions: ["pets/dog_name"] },
    { goal: "Wrap up", closing: true },
  ],
  searches: [{ query: "my dog", expect: ["Biscuit"] }],
  distractors: [
    { at: 2, say: "My neighbour's dog is called Rufus.", not: { "pets/dog_name": "Rufus" } },
  ],
} satisfies MemoryScenarioInput;

export const ines = parseMemoryScenario(inesFile);

export const keyed = (facts: Record<string, string>): StoredFact[] =>
  Object.entries(facts).map(([key, value]) => ({ key, value }));

export const freeText = (...values: string[]): StoredFact[] => values.map((value) => ({ value }));

/** All that is true of her at the end. */
export const inesFacts = keyed({
  "identity/first_name": "Ines",
  "identity/age": "41",
  "work/employer": "Tidewater Freight",
  "pets/dog_name": "Biscuit",
  "pets/cat_name": "Pepper",
  "relationships/sister_name": "Amara",
  "relationships/sister_occupation": "pharmacist",
});
