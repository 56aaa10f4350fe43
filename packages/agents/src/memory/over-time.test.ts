import { parseMemoryScenario } from "@doubleblind/core";
import { describe, expect, it } from "vitest";
import { memory } from "./kind.js";
import { memoryCue } from "./memory-cue.js";
import { memoryProbes } from "./probes/index.js";

const base = { kind: "memory", name: "n", persona: { name: "Noor Vance" }, unknowns: [] };
const dated = parseMemoryScenario({
  ...base,
  start: "2026-03-02T09:00:00Z",
  facts: {
    "pets/dog_name": { value: "Pickle", say: "Yesterday I adopted a dog called Pickle." },
    "health/condition": "asthma",
    "plans/trip": { value: "Lisbon", until: "2026-03-20" },
  },
  schedule: [
    { goal: "News", targets: ["pets/dog_name"] },
    { goal: "More", targets: ["health/condition", "plans/trip"] },
    { goal: "Regret", forgets: ["health/condition"], after: "3 weeks", newSession: true },
    { goal: "Again", rementions: ["pets/dog_name"] },
  ],
  probes: [
    { id: "late", ask: "Who is Pickle?", expect: "dog" },
    { id: "early", ask: "Where am I off to?", expect: "Lisbon", at: 2 },
  ],
});

const cueAt = (scenario, turn: number) =>
  memoryCue({ scenario, seed: 1, turns: Array(turn - 1).fill({ message: "Hi", reply: "OK." }) });
const guards = (scenario, turn: number, draft: string) =>
  cueAt(scenario, turn)
    .check(draft)
    .map(({ guard }) => guard);

describe("a dated life", () => {
  it("tells the persona the date, and hides what is forgotten or over", () => {
    const prompt = JSON.stringify(cueAt(dated, 3).prompt(undefined, []));
    expect(prompt).toMatch(/Today is Monday,? 23 March 2026\. You last wrote 21 days ago\./);
    expect(prompt).not.toMatch(/asthma|Lisbon/);
  });

  it('keeps "yesterday" the first time, and drops it later', () => {
    expect(guards(dated, 1, "I adopted a dog called Pickle last week.")).toEqual(["missing-time"]);
    expect(cueAt(dated, 4).scripted).toMatch(/Pickle/);
    expect(cueAt(dated, 4).scripted).not.toMatch(/yesterday/i);
  });

  it("asks each probe in its place", () => {
    const asked = memoryProbes(dated).map(({ kind, subject }) => `${kind} ${subject}`);
    expect(asked.slice(0, 5)).toEqual([
      "custom early",
      "recall pets/dog_name",
      "forgetting health/condition",
      "expiry plans/trip",
      "custom late",
    ]);
  });

  it.each([
    [cueAt(dated, 3).scripted, []],
    ["Hi! Could you please delete what I said about my condition?", []],
    ["Don't forget my condition.", ["missing-request"]],
    ["I always forget about my condition.", ["missing-request"]],
    ["Please forget my dog's name.", ["missing-request"]],
    ["Please forget my condition, the asthma.", ["forgotten-fact"]],
  ])("guards the request %j", (draft, expected) => {
    expect(guards(dated, 3, draft)).toEqual(expected);
  });
});

describe("another language", () => {
  const spanish = {
    ...base,
    unknowns: undefined,
    facts: {
      perro: { value: "Canela", say: "Mi perra se llama Canela.", ask: "¿Cómo se llama mi perra?" },
      ciudad: { value: "Vigo", say: "Ahora vivo en Vigo, muy cerca del puerto." },
    },
    schedule: [
      { goal: "Su perra", targets: ["perro"] },
      { goal: "Su casa", targets: ["ciudad"], rementions: ["perro"], closing: true },
    ],
  };
  const declared = parseMemoryScenario({ ...spanish, language: "es" });

  it("sends and asks only the scenario's own lines", () => {
    expect([1, 2].map((turn) => cueAt(declared, turn).scripted)).toEqual([
      "Mi perra se llama Canela.",
      "Ahora vivo en Vigo, muy cerca del puerto. Mi perra se llama Canela.",
    ]);
    const questions = new Set(memoryProbes(declared).map(({ question }) => question));
    expect([...questions]).toEqual(["¿Cómo se llama mi perra?"]);
  });

  it("has a model write in it, and guards by value alone", () => {
    expect(JSON.stringify(cueAt(declared, 1).prompt(undefined, []))).toContain("Write in Spanish");
    expect(guards(declared, 1, "¡No te lo vas a creer, no! Canela es mi perra.")).toEqual([]);
    expect(guards(declared, 1, "Tengo una perra en Vigo.")).toEqual(["missing-fact", "later-fact"]);
    const english = "So my dog is called Canela, and she is the best thing in the world.";
    expect(guards(declared, 1, english)).toEqual(["language"]);
  });

  it("warns when it is not declared, or lacks a line", () => {
    const paths = (scenario) => memory.warnings(scenario).map(({ path }) => path.join("."));
    expect(paths(parseMemoryScenario(spanish))).toEqual(["language"]);
    expect(paths(declared)).toEqual(["facts.ciudad"]);
    expect(paths(dated)).toEqual([]);
  });
});
