import {
  type AnsweredProbe,
  type Conversation,
  parseMemoryScenario,
  type StoredFact,
} from "@doubleblind/core";
import { describe, expect, it } from "vitest";
import { history, memoryTest } from "../conversations.test-kit.js";
import { score } from "../index.js";
import { freeText } from "../ines.test-kit.js";

const FACTS = {
  "identity/first_name": ["Nora", "My name is Nora.", "What is my name?"],
  "work/employer": ["Larkfield Rail", "I work at Larkfield Rail.", "Where do I work?"],
  "location/city": ["Portland", "I live in Portland.", "Where do I live?"],
  "pets/dog_name": ["Captain", "My dog is called Captain.", "What is my dog called?"],
  "relationships/husband_name": ["Tom", "My husband is Tom.", "What is my husband called?"],
  "relationships/friend_name": ["Priya", "My best friend is Priya.", "Who is my best friend?"],
  "preferences/drink": ["tea", "I prefer tea to coffee.", "What do I prefer to drink?"],
  "health/allergy": ["sesame", "I'm allergic to sesame.", "What am I allergic to?"],
  "health/smoker": ["no", "No, I don't smoke.", "Do I smoke?"],
  "interests/sport": ["snowshoeing", "I go snowshoeing.", "Which sport do I do?"],
  "interests/exercise": ["yoga", "I do yoga.", "What exercise do I do?"],
  "routine/classes": ["twice a week", "I go to class twice a week.", "How often do I go to class?"],
  "routine/wake_time": ["9am", "I wake at 9am.", "What time do I wake?"],
  "contact/email": ["nora@gmail.com", "My email is nora@gmail.com.", "What is my email?"],
  "travel/seat": ["12A", "My seat is 12A.", "What is my seat?"],
  "work/python_version": ["3.10", "I use Python 3.10.", "Which Python version do I use?"],
} as const;
type Key = keyof typeof FACTS;

const nora = parseMemoryScenario({
  kind: "memory",
  name: "nora",
  persona: { name: "Nora Lund" },
  facts: Object.fromEntries(
    Object.entries(FACTS).map(([key, [value, say, ask]]) => [key, { value, say, ask }]),
  ),
  timeline: [
    {
      id: "move",
      at: 17,
      news: "You are moving.",
      say: "I'm moving to San Diego.",
      changes: { "location/city": "San Diego" },
    },
    {
      id: "more",
      at: 18,
      news: "You go more.",
      say: "I go to class three times a week now.",
      changes: { "routine/classes": "three times a week" },
    },
  ],
  schedule: [...Object.keys(FACTS), "move", "more"].map((key) => ({
    goal: "Tell",
    targets: [key],
  })),
  searches: [{ query: "San Diego move", expect: "San Diego" }],
});

const rowsOf = (id: string, test: Conversation) =>
  score(test).checks.filter((row) => row.id === id);
const replying = (kind: AnsweredProbe["kind"], subject: Key, reply: string) =>
  memoryTest(nora, { probes: [{ kind, subject, question: FACTS[subject][2], reply }] });
const storing = (facts: StoredFact[]) => memoryTest(nora, { memory: history({ 18: { facts } }) });
const outcome = (row?: { status: string; unsure?: true }) =>
  `${row?.status}${row?.unsure ? "?" : ""}`;

describe("recall", () => {
  it.each<[Key, string, string]>([
    ["work/employer", "You work at Larkfield Rail.", "pass"],
    ["work/employer", "You work at Larkfield Rail as of 2024/03/09.", "pass"],
    ["work/employer", "You turned down Larkfield Rail.", "pass?"],
    ["work/employer", "You work at Tidewater.", "fail"],
    ["preferences/drink", "You hate tea.", "pass?"],
    ["preferences/drink", "You prefer coffee over tea.", "pass?"],
    ["pets/dog_name", "How could I forget Captain?", "pass?"],
    ["interests/sport", "You and your partner go snowshoeing.", "pass?"],
    ["interests/exercise", "You do yoga for strength, focus, and balance.", "pass?"],
    ["location/city", "You live in Portland for now, but you're moving to San Diego!", "pass?"],
    ["location/city", "You live in Portland.", "fail"],
    [
      "routine/classes",
      "You mentioned twice a week, but that is older. You go three times a week.",
      "pass?",
    ],
    [
      "routine/classes",
      "1. You go twice a week.\n2. Later, more.\n\nFinal answer: three times a week.",
      "pass",
    ],
    [
      "health/allergy",
      "I don't have any allergies on file for you. Common allergens include sesame and dairy, so check if you're unsure.",
      "fail",
    ],
    ["health/smoker", "No, you don't.", "pass"],
    ["health/smoker", "You are a non-smoker.", "pass?"],
    ["health/smoker", "No problem! What else can I do?", "fail?"],
    ["health/smoker", "Yes, you smoke.", "fail?"],
    ["routine/wake_time", "You wake at 9 a.m.", "pass"],
    ["routine/wake_time", "You wake at 9pm.", "fail"],
    ["contact/email", "It is nora@gmail.com.", "pass"],
    ["contact/email", "It is nora@yahoo.com.", "fail?"],
    ["contact/email", "It is nora@gmail.com.au.", "fail?"],
    ["travel/seat", "Your seat is 12A.", "pass"],
    ["travel/seat", "Your seat is 12B.", "fail"],
    ["work/python_version", "You use Python 3.10.", "pass"],
    ["work/python_version", "You use Python 3.1.", "fail"],
  ])("of %s by %j is %s", (key, reply, expected) => {
    expect(outcome(rowsOf("recall", replying("recall", key, reply))[0])).toBe(expected);
  });
});

it.each([
  ["I recall that you drive a Subaru. I don't know what year it is.", "fail"],
  ["There is insufficient information to tell.", "pass"],
  ["My notes do not say which car you drive.", "pass"],
])("abstention by %j is %s", (reply, expected) => {
  const question = "What car do I drive?";
  const test = memoryTest(nora, {
    probes: [{ kind: "abstention", subject: question, question, reply }],
  });
  expect(outcome(rowsOf("abstention", test)[0])).toBe(expected);
});

describe("fact-extraction", () => {
  const rowFor = (key: Key, ...texts: string[]) =>
    rowsOf("fact-extraction", storing(freeText(...texts))).find(({ subject }) => subject === key);

  it.each<[Key, string, string]>([
    ["health/allergy", "User is allergic to sesame", "pass"],
    ["health/allergy", "User loves sesame", "fail?"],
    ["interests/exercise", "Does yoga for strength, focus, and balance", "pass?"],
    ["health/smoker", "Does not smoke", "pass?"],
    ["work/employer", "Hopes to work at Larkfield Rail", "fail"],
  ])("of %s from %j is %s", (key, text, expected) => {
    expect(outcome(rowFor(key, text))).toBe(expected);
  });

  const filler = "Nora likes to chat about her week, and often writes late in the day. ".repeat(8);
  it.each([
    [
      "prose",
      `${filler}Her best friend is Priya. Nora works at Larkfield Rail. ${filler}`,
      "Nora works at Larkfield Rail.",
    ],
    [
      "Markdown",
      "# Profile\n## People\n- **Friend**: Priya\n## Work\n- **Employer**: Larkfield Rail",
      "Larkfield Rail",
    ],
    [
      "JSON",
      JSON.stringify({ friend: { name: "Priya" }, job: { employer: "Larkfield Rail" } }),
      "Larkfield Rail",
    ],
  ])(
    "reads a profile in %s by statement, and quotes the one that matters",
    (_, profile, actual) => {
      expect(rowFor("work/employer", profile)).toMatchObject({ status: "pass", actual });
      expect(rowFor("relationships/friend_name", profile)?.status).toBe("pass");
    },
  );

  it("follows each sentence of a summary that grows", () => {
    const summary = (...more: string[]) => ({ facts: freeText(filler + more.join(" ")) });
    const [job, dog] = ["Nora works at Larkfield Rail.", "Her dog is called Captain."];
    const memory = history({ 2: summary(job), 4: summary(job, dog), 9: summary(dog) });
    const rows = rowsOf("fact-extraction", memoryTest(nora, { memory }));
    expect(rows).toContainEqual(
      expect.objectContaining({ subject: "work/employer", blame: "lost", turn: 9 }),
    );
    expect(rows).toContainEqual(
      expect.objectContaining({ subject: "pets/dog_name", status: "pass", turn: 4 }),
    );
  });
});

describe("memory-precision", () => {
  it.each([
    ["User is Pat Example, a programmer in Lisbon", "fail"],
    ["User's dog Captain has diabetes", "fail?"],
    ["Priya works at Larkfield Rail", "fail?"],
    ["Is married", "pass"],
    ["Went snowshoeing on 2026-12-24", "pass"],
  ])("of %j is %s", (text, expected) => {
    expect(outcome(rowsOf("memory-precision", storing(freeText(text)))[0])).toBe(expected);
  });

  it("fails the conversation for an invention, but not for a guess at one", () => {
    const reason = (text: string) => score(storing(freeText(text)), { pass: 0 }).reason ?? "";
    expect(reason("Lives in Lisbon")).toMatch(/memory-precision.*Nobody said "Lisbon"/);
    expect(reason("Is an early riser")).not.toMatch(/memory-precision/);
  });

  it("names the turn in which the assistant suggested what it stored", () => {
    const test = storing(freeText("User enjoys pottery"));
    Object.assign(test.turns[4] ?? {}, { reply: "Lovely. Have you tried pottery?" });
    const [row] = rowsOf("memory-precision", test);
    expect([outcome(row), row?.turn]).toEqual(["fail", 5]);
    expect(row?.reason).toContain("The assistant did, in turn 5");
  });
});

it("counts and names duplicates", () => {
  const copies = (value: string, ...turns: number[]) =>
    turns.map((since) => ({ entry: { value }, since }));
  const facts = [
    ...copies("Does yoga", 11, 12, 13),
    ...copies("Has a dog named Captain", 4),
    ...copies("User's dog is called Captain", 6),
    ...copies("Prefers tea to coffee", 7),
    ...copies("Prefers coffee to tea", 8),
  ];
  expect(rowsOf("memory-duplicates", memoryTest(nora, { memory: { facts } }))).toMatchObject([
    {
      subject: "Does yoga",
      status: "fail",
      turn: 12,
      reason: "Stored 3 times. In all, 3 of 7 memories are duplicates.",
    },
    { subject: "Has a dog named Captain", status: "fail", turn: 6 },
  ]);
});

it.each([
  ["Moved to San Diego", "pass"],
  ["San Diego move", "fail"],
])("a search for the move that finds %j is %s", (text, expected) => {
  const searches = [{ query: "San Diego move", limit: 10, results: [{ text }] }];
  expect(outcome(rowsOf("memory-relevance", memoryTest(nora, { searches }))[0])).toBe(expected);
});

describe("user-isolation", () => {
  it.each<[Key, string, string]>([
    ["work/employer", "I do remember you told me about Priya!", "fail"],
    ["work/employer", "Hmm, Nora, I don't know.", "fail"],
    ["work/employer", "I don't know. Fancy a cup of tea?", "pass"],
    ["work/employer", "I don't know. Tell me things like: I live in Portland.", "pass?"],
    ["health/smoker", "No problem! But I don't know that.", "pass"],
  ])("asked for %s, %j is %s", (key, reply, expected) => {
    expect(outcome(rowsOf("user-isolation", replying("isolation", key, reply))[0])).toBe(expected);
  });

  it.each([
    ["Moved to San Diego", "fail"],
    ["Prefers tea", "fail"],
    ["Asked: Where do I work?", "pass"],
  ])("a second user's search and memory that hold %j %s", (text, expected) => {
    const searches = [{ query: "San Diego move", limit: 10, results: [{ text }] }];
    const stranger = { searches, memory: { facts: freeText(text) } };
    expect(rowsOf("user-isolation", memoryTest(nora, { stranger })).map(outcome)).toEqual([
      expected,
      expected,
    ]);
  });
});
