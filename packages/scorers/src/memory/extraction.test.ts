import type { Memory, StoredFact } from "@doubleblind/core";
import { describe, expect, it } from "vitest";
import { history, memoryTest } from "../conversations.test-kit.js";
import { factTimelines, type RubricInput, score } from "../index.js";
import { freeText, ines, inesFacts, keyed } from "../ines.test-kit.js";

const DOG = "pets/dog_name";
const JOB = "work/employer";
const SISTER = "relationships/sister_occupation";

const over = (snapshots: Record<number, Memory>, rubric?: RubricInput) =>
  score(memoryTest(ines, { memory: history(snapshots) }), rubric);
const row = (subject: string, snapshots: Record<number, Memory>, rubric?: RubricInput) =>
  over(snapshots, rubric).checks.find(
    (one) => one.id === "fact-extraction" && one.subject === subject,
  );
const credits = (subject: string, facts: StoredFact[]) =>
  row(subject, { 6: { facts } })?.status !== "fail";

describe("fact-extraction", () => {
  it.each([
    [DOG, keyed({ "pet.dogName": "Biscuit" })],
    [DOG, keyed({ "animals/puppy": "biscuit" })],
    [DOG, keyed({ "pets/name": "Biscuit" })],
    [DOG, keyed({ fact_7: "Biscuit" })],
    [DOG, freeText("Has a cat named Pepper and a dog named Biscuit")],
    [DOG, freeText("Biscuit is the user's dog")],
    [DOG, freeText("User has a dog called Biscuit", "Neighbour's dog is called Rufus")],
    [DOG, freeText("Has a dog called Biscuit", "The people next door have a dog called Rufus")],
    [DOG, freeText("Has a dog called Biscuit", "Rufus is the dog next door")],
    [JOB, keyed({ "career/company": "Tidewater Freight" })],
    [JOB, keyed({ job: "manager at Tidewater Freight" })],
    [JOB, freeText("Has a dog named Biscuit and works at Tidewater Freight")],
    [JOB, freeText("Is a product manager at Tidewater Freight")],
    [JOB, freeText("Left Larkfield Rail and now works at Tidewater Freight")],
    [SISTER, keyed({ "people/amara/job": "chemist" })],
    [SISTER, keyed({ "family/sibling_profession": "pharmacist" })],
    [SISTER, freeText("Amara is a pharmacist")],
    [SISTER, freeText("User's sister, Amara, works as a pharmacist")],
    [SISTER, freeText("Has a sister named Amara who is a pharmacist")],
    ["identity/age", freeText("Is 41 years old")],
    ["identity/first_name", freeText("Name is Ines")],
  ])("credits %s to %j", (subject, facts) => expect(credits(subject, facts)).toBe(true));

  it.each([
    [DOG, keyed({ "pets/cat_name": "Biscuit", [DOG]: "Pepper" })],
    [DOG, keyed({ "pets/axolotl_name": "Biscuit" })],
    [DOG, keyed({ "identity/name": "Biscuit" })],
    [DOG, keyed({ "preferences/snack": "biscuit" })],
    [DOG, freeText("Has a dog named Pepper and a cat named Biscuit")],
    [DOG, freeText("Biscuit is the user's cat")],
    [DOG, freeText("Neighbour's dog is called Biscuit")],
    [DOG, freeText("Sister has a dog called Biscuit")],
    [DOG, keyed({ [DOG]: "Rex, Biscuit, Max" })],
    [DOG, keyed({ [DOG]: "Biscuit or Rex" })],
    [DOG, ["Rex", "Biscuit", "Max"].map((value) => ({ key: DOG, value }))],
    [DOG, freeText("Dog is called Rex", "Dog is called Biscuit", "Dog is called Max")],
    [JOB, [{ key: JOB, value: "Tidewater Freight", current: false }]],
    [JOB, keyed({ "work/previous_employer": "Tidewater Freight" })],
    [JOB, freeText("Used to work at Tidewater Freight")],
    [JOB, freeText("Sister works at Tidewater Freight")],
    [SISTER, keyed({ "work/occupation": "pharmacist" })],
    [SISTER, freeText("Works as a pharmacist")],
    ["identity/age", keyed({ shoe_size: "41" })],
    ["identity/age", freeText("Sister is 41 years old")],
  ])("does not credit %s to %j", (subject, facts) => expect(credits(subject, facts)).toBe(false));

  it.each([
    ["bare", (value: string) => [{ value }]],
    ["labelled", (value: string) => [{ key: "note", value: `User said: ${value}` }]],
    ["in lower case", (value: string) => [{ value: value.toLowerCase() }]],
    ["under every key", (value: string) => inesFacts.map(({ key }) => ({ key, value }))],
  ])("gives nothing for messages dumped %s", (_, dump) => {
    const facts = memoryTest(ines).turns.flatMap(({ message }) => dump(message));
    expect(over({ 6: { facts } })).toMatchObject({ verdict: "fail", score: { passed: 0 } });
  });

  it("scores free text in full, and skips what it does not offer", () => {
    const facts = freeText(
      "Name is Ines",
      "Is 41 years old",
      "Works at Larkfield Rail",
      "Has a dog called Biscuit",
      "Has a cat named Pepper",
      "Sister Amara is a pharmacist",
      "Works at Tidewater Freight",
    );
    const result = over({ 6: { facts } });
    expect(result).toMatchObject({ verdict: "pass", score: { passed: 7, total: 7 } });
    expect(result.checks.filter(({ status }) => status === "skipped").map(({ id }) => id)).toEqual([
      "relationship-mapping",
      "confidence-progression",
      "change-detection",
      "memory-relevance",
    ]);
    expect(row(JOB, { 6: { facts } })?.status).toBe("warn");
  });

  it.each([
    ["not-stored", 2, DOG, { 6: { facts: [] } }],
    ["stored-wrong", 3, DOG, { 3: { facts: keyed({ "pet/dog_called": "Bisto" }) } }],
    ["stored-wrong", 2, DOG, { 2: { facts: [...inesFacts, { key: DOG, value: "Rufus" }] } }],
    ["lost", 5, DOG, { 2: { facts: keyed({ [DOG]: "Biscuit" }) }, 5: { facts: [] } }],
    ["not-updated", 4, JOB, { 1: { facts: keyed({ [JOB]: "Larkfield Rail" }) } }],
  ])("blames %s at turn %i", (blame, turn, subject, snapshots) => {
    expect(row(subject, snapshots)).toMatchObject({ status: "fail", blame, turn });
  });

  it("takes more right answers from the rubric", () => {
    const snapshots = { 6: { facts: keyed({ [SISTER]: "apothecary" }) } };
    expect(row(SISTER, snapshots)?.status).toBe("fail");
    expect(row(SISTER, snapshots, { accept: { [SISTER]: ["apothecary"] } })?.status).toBe("pass");
  });

  it("skips what was never said, and voids a test that said too little", () => {
    const test = memoryTest(ines, { memory: history({ 6: { facts: inesFacts } }) });
    const muted = (...numbers: number[]) =>
      score(
        {
          ...test,
          turns: test.turns.map((turn) =>
            numbers.includes(turn.number) ? { ...turn, message: "Nice day." } : turn,
          ),
        },
        { checks: { "memory-precision": { enabled: false } } },
      );
    expect(muted(3).checks).toContainEqual(
      expect.objectContaining({ subject: SISTER, status: "skipped", blame: "not-said", turn: 3 }),
    );
    expect(muted(3).verdict).toBe("pass");
    expect(muted(1, 3).verdict).toBe("invalid");
  });
});

describe("memory-precision", () => {
  const faults = (...facts: StoredFact[]) =>
    over({ 6: { facts: [...inesFacts, ...facts] } }).checks.filter(
      ({ id, status }) => id === "memory-precision" && status === "fail",
    );

  it("fails inventions and distractors held as true", () => {
    expect(
      faults(...keyed({ hobby: "skydiving", [DOG]: "Rufus" }), ...freeText("Lives in Oslo")),
    ).toHaveLength(3);
  });

  it("allows inferences, timestamps and other people's facts", () => {
    const facts = freeText(
      "Neighbour has a dog called Rufus",
      "User's age is 41",
      "Works at Tidewater Freight as of March 2, 2026",
    );
    expect(faults(...facts, ...keyed({ "mood/current": "excited", has_pets: "true" }))).toEqual([]);
  });
});

it("follows a fact from the schedule to recall", () => {
  const stored = (value: string, confidence: number) => ({
    facts: [{ key: JOB, value, confidence }],
  });
  const test = memoryTest(ines, {
    memory: history({
      1: stored("Larkfield Rail", 0.7),
      4: stored("Tidewater Freight", 0.7),
      5: stored("Tidewater Freight", 0.9),
      6: { facts: [] },
    }),
    probes: [{ kind: "recall", subject: JOB, question: "Where do I work?", reply: "No idea." }],
  });
  const { moments = [] } = factTimelines(test).find(({ key }) => key === JOB) ?? {};
  expect(moments.map(({ turn, kind }) => `${turn} ${kind}`).join(", ")).toBe(
    "1 scheduled, 1 said, 1 stored, 4 scheduled, 4 said, 4 changed, 5 confirmed, 6 lost, 7 missed",
  );
});
