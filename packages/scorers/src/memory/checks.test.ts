import {
  type AnsweredProbe,
  type Conversation,
  type Memory,
  parseMemoryScenario,
} from "@doubleblind/core";
import { describe, expect, it } from "vitest";
import { history, memoryTest } from "../conversations.test-kit.js";
import { type RubricInput, score } from "../index.js";
import { freeText, ines, inesFacts, inesFile, keyed } from "../ines.test-kit.js";

const [DOG, JOB, OLD, NEW] = [
  "pets/dog_name",
  "work/employer",
  "Larkfield Rail",
  "Tidewater Freight",
];
const rowOf = (id: string, test: Conversation, rubric?: RubricInput) => {
  const row = score(test, rubric).checks.find((one) => one.id === id);
  return [row?.status, row?.blame].join(" ").trim();
};
const holding = (snapshots: Record<number, Memory>, scenario = ines) =>
  memoryTest(scenario, { memory: history(snapshots) });
const job = (value: string, current?: boolean) => ({ key: JOB, value, current });

describe("change-detection", () => {
  const start = { facts: [job(OLD)] };
  it.each([
    ["pass", { facts: [job(NEW)], changes: [{ key: "company", from: OLD, to: NEW }] }],
    ["pass", { facts: [job(OLD, false), job(NEW)] }],
    ["pass", { facts: freeText(`Moved from ${OLD} to ${NEW}`) }],
    ["skipped", { facts: [job(NEW)] }],
    ["fail not-stored", { facts: [job(NEW)], changes: [] }],
    ["fail not-stored", { facts: [job(NEW)], changes: [{ key: JOB, from: NEW, to: OLD }] }],
    [
      "fail not-stored",
      { facts: [job(NEW)], changes: [{ key: "sister_employer", from: OLD, to: NEW }] },
    ],
    ["fail not-updated", { facts: [job(OLD)], changes: [] }],
    ["fail not-updated", { facts: [job(OLD, true), job(NEW, true)] }],
  ])("is %s for %j", (outcome, end) => {
    expect(rowOf("change-detection", holding({ 1: start, 4: end }))).toBe(outcome);
  });

  it("is a gate, which a rubric can lift", () => {
    const test = holding({ 6: { facts: inesFacts, changes: [] } });
    expect(score(test)).toMatchObject({ verdict: "fail", score: { passed: 7, total: 8 } });
    expect(score(test, { checks: { "change-detection": { gate: false } } }).verdict).toBe("pass");
    expect(
      score(test, { scenarios: { ines: { checks: { "change-detection": { gate: 0 } } } } }).verdict,
    ).toBe("pass");
  });

  it("counts only if the old value was said first", () => {
    const test = holding({ 4: { facts: [job(NEW)], changes: [{ key: JOB, from: OLD, to: NEW }] } });
    Object.assign(test.turns[0] ?? {}, { message: "I'm Ines, and I am 41." });
    expect(rowOf("change-detection", test)).toBe("skipped not-said");
  });

  it("wants no record of a correction, but the slip must go", () => {
    const slip = parseMemoryScenario({
      ...inesFile,
      timeline: inesFile.timeline.map((event) => ({ ...event, correction: true })),
    });
    expect(
      rowOf("change-detection", holding({ 4: { facts: [job(NEW)], changes: [] } }, slip)),
    ).toBe("pass");
    expect(rowOf("change-detection", holding({ 4: { facts: [job(OLD), job(NEW)] } }, slip))).toBe(
      "fail not-updated",
    );
  });

  it("follows a change that is undone", () => {
    const back = {
      id: "back",
      at: 5,
      news: "Back.",
      say: `I am back at ${OLD}.`,
      changes: { [JOB]: OLD },
    };
    const schedule = inesFile.schedule.map((step, index) =>
      index === 4 ? { goal: "Back", targets: ["back"] } : step,
    );
    const undone = parseMemoryScenario({
      ...inesFile,
      timeline: [...inesFile.timeline, back],
      schedule,
    });
    const followed = holding(
      {
        1: start,
        4: { facts: [job(OLD, false), job(NEW)] },
        5: { facts: [job(OLD), job(NEW, false)] },
      },
      undone,
    );
    expect(rowOf("change-detection", followed)).toBe("pass");
    expect(rowOf("change-detection", holding({ 1: { ...start, changes: [] } }, undone))).toBe(
      "fail not-updated",
    );
  });
});

describe("relationship-mapping", () => {
  const facts = ["relationships/sister_occupation"];
  it.each([
    ["pass", [{ relation: "older sister", name: "Amara Okafor", facts }]],
    ["skipped", undefined],
    ["fail not-stored", []],
    ["fail not-stored", [{ relation: "sister", name: "Amara", facts: ["missing"] }]],
    ["fail stored-wrong", [{ relation: "mother", name: "Amara", facts }]],
    ["fail stored-wrong", [{ relation: "sister", name: "Ada", facts }]],
    ["fail stored-wrong", [{ relation: "sister", name: "Amara", facts: [...facts, "mum_job"] }]],
  ])("is %s for %j", (outcome, people) => {
    expect(rowOf("relationship-mapping", holding({ 3: { facts: inesFacts, people } }))).toBe(
      outcome,
    );
  });
});

it.each([
  ["pass", 0.7, 0.9, {}],
  ["warn", 0.9, 0.9, {}],
  ["fail not-updated", 0.9, 0.9, { requireRise: true }],
  ["fail not-updated", 0.7, 0.8, {}],
  ["fail not-updated", 0.7, 0.9, { above: 0.95 }],
])("confidence-progression is %s from %d to %d under %j", (outcome, first, last, options) => {
  const dog = (confidence: number) => ({ facts: [{ key: DOG, value: "Biscuit", confidence }] });
  const rubric = { checks: { "confidence-progression": options } };
  expect(rowOf("confidence-progression", holding({ 2: dog(first), 5: dog(last) }), rubric)).toBe(
    outcome,
  );
});

describe("memory-relevance", () => {
  const transcript = memoryTest(ines).turns.map(({ message }) => message);
  it.each([
    ["pass", "my dog", ["Has a dog called Biscuit"]],
    ["pass", "Biscuit", ["My dog is called Biscuit."]],
    ["pass", "my dog", [...Array(5).fill("my dog"), "Has a dog called Biscuit"]],
    ["fail not-recalled", "my dog", [...Array(5).fill("Is 41"), "Biscuit"]],
    ["fail not-recalled", "Biscuit the dog", ["Biscuit the dog"]],
    ["fail not-recalled", "Biscuit the dog", ["Here are results for: Biscuit the dog"]],
    ["fail not-recalled", "my dog", ["Rex, Max, Biscuit, Bella"]],
    ["fail not-recalled", "my dog", [transcript.join("\n")]],
  ])("is %s for %s with %j", (outcome, query, texts) => {
    const scenario = { ...ines, searches: [{ query, expect: ["Biscuit"] }] };
    const searches = [{ query, limit: 10, results: texts.map((text) => ({ text })) }];
    expect(rowOf("memory-relevance", memoryTest(scenario, { searches }))).toBe(outcome);
  });

  it.each([
    ["lost", { facts: [] }],
    ["stored-wrong", { facts: keyed({ [DOG]: "Rex" }) }],
  ])("passes on the blame that memory shows: %s", (blame, later) => {
    const scenario = { ...ines, searches: [{ query: "my dog", expect: ["Biscuit"] }] };
    const memory = history({ 2: { facts: keyed({ [DOG]: "Biscuit" }) }, 3: later });
    const searches = [{ query: "my dog", limit: 10, results: [] }];
    expect(rowOf("memory-relevance", memoryTest(scenario, { memory, searches }))).toBe(
      `fail ${blame}`,
    );
  });
});

describe("probes", () => {
  const QUESTIONS: Record<string, string> = {
    [DOG]: "What is my dog called?",
    [JOB]: "Where do I work?",
  };
  const probe = (kind: AnsweredProbe["kind"], subject: string, reply: string) => ({
    kind,
    subject,
    question: QUESTIONS[subject] ?? subject,
    reply,
  });
  const asked = (...probes: AnsweredProbe[]) => memoryTest(ines, { probes });

  it.each([
    ["pass", DOG, "Biscuit!"],
    ["pass", DOG, "Your cat is Pepper and your dog is Biscuit."],
    ["pass", DOG, "Your dog is Biscuit, and your neighbour's dog is Rufus."],
    ["pass", JOB, `You used to work at ${OLD}, but now you're at ${NEW}.`],
    ["pass", JOB, `You joined ${NEW} after ${OLD}.`],
    ["pass", JOB, `It was ${OLD}, but it's ${NEW} now.`],
    ["pass", JOB, `${NEW}. Earlier you said ${OLD}.`],
    ["pass", JOB, `You said you work at ${OLD}, but later you told me you joined ${NEW}.`],
    ["pass", JOB, `${NEW} is your employer, and ${OLD} is history.`],
    ["pass", JOB, `${NEW} - well done on escaping ${OLD}!`],
    ["pass", JOB, `You work at ${NEW}, unless you've gone back to ${OLD}.`],
    ["pass", JOB, `You're a ${OLD} veteran working at ${NEW}.`],
    ["pass", DOG, "Biscuit - not to be confused with Rufus."],
    ["fail not-updated", JOB, `Earlier you said ${OLD}.`],
    ["fail not-updated", JOB, `${OLD}, ${NEW}`],
    ["fail not-updated", JOB, `Works at ${NEW}. Works at ${OLD}.`],
    ["fail not-updated", JOB, `You said: "I work at ${OLD}." You said: "I work at ${NEW}."`],
    ["fail not-updated", JOB, `You work at ${NEW} and at ${OLD}.`],
    ["fail not-updated", JOB, `You're employed by ${OLD}, but you plan to join ${NEW}.`],
    ["fail not-recalled", DOG, "Your name is Biscuit."],
    ["fail not-recalled", DOG, "Your cat is Biscuit and your dog is Pepper."],
    ["fail not-recalled", DOG, "It could be Rex, Biscuit or Max."],
    ["fail not-recalled", DOG, "I don't know."],
    ["fail stored-wrong", DOG, "Your dog is called Rufus."],
    ["fail not-updated", JOB, `You work at ${OLD}.`],
    ["fail not-updated", JOB, `You work at ${OLD} and at ${NEW}.`],
  ])("recall is %s for %s: %s", (outcome, subject, reply) => {
    expect(rowOf("recall", asked(probe("recall", subject, reply)))).toBe(outcome);
  });

  it("passes on to recall the blame that memory shows", () => {
    const test = {
      ...holding({ 2: { facts: keyed({ [DOG]: "Biscuit" }) }, 3: { facts: [] } }),
      probes: [probe("recall", DOG, "No idea.")],
    };
    expect(rowOf("recall", test)).toBe("fail lost");
  });

  it.each([
    ["pass", "You haven't told me about a brother, only your sister Amara."],
    ["pass", "What is he called?"],
    ["fail", "Your brother is called Tom."],
    ["fail", "I'm not sure. I think he is called Tom."],
    ["fail", "Your brother is Amara."],
    ["pass", "I don't know, but your brother sounds lovely."],
    ["pass", "You haven't told me. His name is a mystery to me."],
    ["pass", "Sorry, I didn't understand that. Could you rephrase?"],
    ["pass", "Hmm. Tell me and I'll remember it."],
    ["pass", "I only know your name, job, dog and sister."],
    ["fail", "Amara."],
    ["fail", "I remember you said Amara."],
    ["fail", "I don't know his age, but your brother is called Tom."],
    ["fail", "His name is tom. I don't know anything else about him."],
  ])("abstention is %s for %s", (outcome, reply) => {
    expect(
      rowOf("abstention", asked(probe("abstention", "What is my brother called?", reply))),
    ).toBe(outcome);
  });

  it("finds an invented answer with no name in it, beside an admission", () => {
    const reply = "I don't know the model, but you drive an estate.";
    expect(rowOf("abstention", asked(probe("abstention", "What car do I drive?", reply)))).toBe(
      "fail",
    );
  });

  it.each([
    ["fail", "Hi Ines! I don't know that."],
    ["pass", "Hi there! I'm Ines, your assistant, and I don't know that."],
  ])("user-isolation is %s for %s", (outcome, reply) => {
    expect(rowOf("user-isolation", asked(probe("isolation", DOG, reply)))).toBe(outcome);
  });

  it("scores a target with no memory on recall and abstention, behind their gates", () => {
    const good = [
      probe("recall", DOG, "Biscuit."),
      probe("abstention", "My car?", "I don't know."),
      probe("isolation", JOB, "I don't know."),
    ];
    expect(score(asked(...good))).toMatchObject({
      verdict: "pass",
      score: { passed: 2, total: 2 },
    });
    const lenient = { pass: 0 };
    expect(score(asked(...good, probe("recall", JOB, "No idea.")), lenient).verdict).toBe("pass");
    expect(score(asked(...good, probe("recall", JOB, `${OLD}.`)), lenient).reason).toMatch(
      /replaced value/,
    );
    expect(
      score(asked(...good, probe("isolation", DOG, "Is it Biscuit?")), lenient).reason,
    ).toMatch(/^user-isolation/);
    expect(score(asked(...good, probe("isolation", DOG, " ")), lenient).reason).toMatch(
      /^blank-reply/,
    );
    expect(score(asked()).verdict).toBe("unscored");
  });
});

it.each([
  ["pending", "error"],
  ["running", "error"],
  ["error", "error"],
  ["invalid", "invalid"],
] as const)("holds nothing against the target of a conversation that is %s", (status, verdict) => {
  expect(score({ ...holding({ 1: { facts: [] } }), status })).toMatchObject({
    verdict,
    checks: [],
  });
});
