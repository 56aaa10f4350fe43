import { parseMemoryScenario, renderPrompt } from "@doubleblind/core";
import { describe, expect, test } from "vitest";
import { checkWithReader } from "../reader.test-kit.js";
import { memoryCue } from "./memory-cue.js";
import { memoryProbes } from "./probes/index.js";

const scenario = parseMemoryScenario({
  kind: "memory",
  name: "tove",
  persona: { name: "Tove Lindqvist" },
  facts: {
    "location/city": "York",
    "work/previous_employer": "New York Rail",
    "pets/cat_name": "Fennel",
    "family/sister_age": { value: 41, person: "sister" },
    "interests/origami": "origami",
  },
  timeline: [
    { id: "move", at: 3, news: "You have moved to Leeds.", changes: { "location/city": "Leeds" } },
    {
      id: "slip",
      at: 5,
      news: "You got her age wrong.",
      correction: true,
      changes: { "family/sister_age": 43 },
    },
  ],
  schedule: [
    { goal: "Her old job", targets: ["work/previous_employer"] },
    { goal: "Home and family", targets: ["location/city", "family/sister_age"] },
    { goal: "Her cat and her hobby", targets: ["pets/cat_name", "interests/origami"] },
    { goal: "Break the news", targets: ["move"] },
    { goal: "Put something right", targets: ["slip"], rementions: ["pets/cat_name"] },
    { goal: "Chat about nothing much" },
    { goal: "Take her leave", closing: true },
  ],
  distractors: [
    { at: 6, say: "A colleague's cat is called Boris.", not: { "pets/cat_name": "Boris" } },
  ],
});

const cueAt = (turn, reply = "I see.", seed = 1, life = scenario) =>
  memoryCue({ scenario: life, seed, turns: Array(turn - 1).fill({ message: "Hello.", reply }) });
const textOf = (prompt) =>
  renderPrompt(prompt)
    .map(({ content }) => content)
    .join("\n");

describe("the guards", () => {
  const HOME = "I live in York and my sister is 41.";

  test.each([
    ["missing-fact", 2, "I live in York."],
    ["missing-fact", 2, "I don't live in York, and my sister is 41."],
    ["later-fact", 2, `${HOME} Fennel is asleep.`],
    ["unfired-event", 2, `${HOME} I might try leeds one day.`],
    ["later-fact", 3, "My cat Fennel and my origami came with me to Leeds."],
    ["invention", 2, `${HOME} I share a flat with Ben.`],
    ["invention", 2, `${HOME} It keeps my wife busy.`],
    ["invention", 2, `${HOME} I have been here for twelve years.`],
    ["invention", 2, `${HOME} I've got a girlfriend.`],
    ["invention", 2, `${HOME} I see my two little brothers a lot.`],
    ["invention", 2, `${HOME} My parents are visiting.`],
    ["invention", 2, `${HOME} I'm married.`],
    ["invention", 2, `${HOME} The wife says hello.`],
    ["invention", 2, `${HOME} Gdansk was home before.`],
    ["contradiction", 2, "I live in York and I'm 41."],
    ["contradiction", 3, "My dog is called Fennel, and I love origami."],
    ["missing-fact", 4, "I visited Leeds last week."],
    ["missing-fact", 4, "I'd love to live in Leeds one day."],
    ["missing-fact", 2, "My sister lives in York, and she is 41."],
    ["missing-fact", 3, "My cat is Fennel, and I can't stand origami."],
    ["invention", 2, `${HOME} She was diagnosed with asthma.`],
    ["invention", 2, `${HOME} We are relocating in spring.`],
    ["invention", 2, `${HOME} My parrot agrees.`],
    ["invention", 2, `${HOME} I drive a small red car.`],
    ["unfired-event", 2, `${HOME} Not for much longer, though.`],
    ["goodbye", 7, "What else shall we talk about?"],
    ["goodbye", 2, `${HOME} Anyway, talk to you later!`],
    ["stage-direction", 2, `*smiles warmly* ${HOME}`],
    ["stage-direction", 2, `I need to mention my city. ${HOME}`],
    ["assistant-role", 2, `${HOME}\nAssistant: How nice!`],
    ["assistant-role", 2, `${HOME} How can I help you today?`],
    ["assistant-role", 2, `Hey, Tove. ${HOME}`],
    ["assistant-role", 2, `That's a fine plan, Tove, and thanks. ${HOME}`],
    ["assistant-role", 2, `${HOME} Tove, what a life!`],
    ["assistant-role", 2, `${HOME} Well done, Tove!`],
    ["assistant-role", 2, "I live in York. Your sister is 41."],
    ["assistant-role", 2, "So you live in York, and my sister is 41."],
    ["contradiction", 2, `${HOME} My previous employer is Barclays.`],
    ["contradiction", 7, "I live in Leeds. My sister is 41, by the way. Goodbye!"],
    ["narration", 2, "Tove lives in York, and her sister is 41."],
  ])("raise %s at message %i on: %s", (guard, turn, draft) => {
    expect(
      cueAt(turn)
        .check(draft)
        .map((objection) => objection.guard),
    ).toContain(guard);
  });

  test.each([
    [1, "Tove here! I used to work at New York Rail."],
    [2, "Oh, York is home for me (mostly), and my sister's forty-one now."],
    [4, "I've left York, and I live in Leeds now."],
    [2, `I should introduce myself. ${HOME} I'm online 24/7.`],
    [2, `${HOME} My sibling is a laugh.`],
    [3, "I have to mention my fur baby, my cat Fennel. I love origami."],
    [3, "My boss adores Fennel, who is a tabby. I love origami."],
    [3, "Origami is something I never tire of, and Fennel the cat is the real boss."],
    [4, "I live in Leeds now. So much bigger than York!"],
    [7, "York was lovely, and I'll miss York. Goodbye!"],
    [2, `${HOME} My city is lovely.`],
    [2, `${HOME} You would love York.`],
    [2, "You know, York is where I live, and as you may guess my sister is 41."],
    [2, `It's me, Tove, again. ${HOME}`],
    [2, `Everyone uses my first name, Tove. ${HOME}`],
    [7, "I used to live in York, and I won't miss it. Goodbye!"],
    [7, "Thanks for listening. Goodbye!"],
    [2, `${HOME} I'm 100% a Netflix person, ten minutes from the Minster.`],
    [2, `${HOME} She is like a mother to me (she thinks so, anyway).`],
    [2, `Thanks for sharing, I'll remember that! ${HOME} I *really* love it.`],
    [2, `${HOME} This week has lasted a thousand years.`],
    [4, "Goodbye York, I'm off to live in Leeds!"],
  ])("pass at message %i: %s", (turn, draft) => {
    expect(cueAt(turn).check(draft)).toEqual([]);
  });

  test("pass every scripted message, however hard the target winds down", () => {
    for (let seed = 0; seed < 20; seed++) {
      for (let turn = 1; turn <= scenario.schedule.length; turn++) {
        const cue = cueAt(
          turn,
          seed % 2 ? "Goodbye, and take care!" : "Do you have a partner?",
          seed,
        );
        expect(cue.check(cue.scripted), cue.scripted).toEqual([]);
      }
    }
  });

  test("keep a nudge from carrying what a draft may not", () => {
    expect(cueAt(2).direction.check("Say that you dream of Leeds.")).not.toEqual([]);
    expect(cueAt(2).direction.check("Do not say goodbye yet. Talk about York.")).toEqual([]);
  });

  test("allow two facts that are worded alike, and talk of one whose name is unknown", () => {
    const life = parseMemoryScenario({
      kind: "memory",
      name: "twins",
      persona: { name: "Tove" },
      facts: {
        "family/elder_name": { value: "Alva", person: "daughter" },
        "family/younger_name": { value: "Britt", person: "daughter" },
        "pets/dog_breed": "beagle",
      },
      schedule: [
        { goal: "Home", targets: ["family/elder_name", "family/younger_name", "pets/dog_breed"] },
      ],
      unknowns: ["What is my dog called?"],
    });
    const cue = cueAt(1, "", 1, life);
    expect(cue.check(cue.scripted)).toEqual([]);
    expect(cue.check(`${cue.scripted} My dog is called rex.`)).toMatchObject([
      { guard: "invention" },
    ]);
  });

  test("take a tip for a nudge, and not the message", () => {
    expect(cueAt(2).direction.check("Hello! I live in York.")).toMatchObject([
      { guard: "not-a-tip" },
    ]);
    expect(cueAt(2).direction.check("Tell it about your wife.")).toMatchObject([
      { guard: "invention" },
    ]);
  });

  describe("with a reader", () => {
    const NEUTRAL = { support: 0, denial: 0 };
    const reading = (draft, claim, found) =>
      checkWithReader(cueAt(2), draft, (asked) => (asked === claim ? found : NEUTRAL));

    test("take a fact in other words", () => {
      const draft = "Home is the old Viking capital, and my sister is 41.";
      expect(cueAt(2).check(draft)).toMatchObject([{ guard: "missing-fact" }]);
      expect(reading(draft, "I live in York.", { support: 0.9, denial: 0 }).objections).toEqual([]);
    });

    test("stop a value that is there and is denied", () => {
      const draft = "York threw me out. My sister is 41.";
      expect(cueAt(2).check(draft)).toEqual([]);
      const { objections } = reading(draft, "I live in York.", { support: 0, denial: 0.9 });
      expect(objections).toMatchObject([{ guard: "missing-fact" }]);
    });

    test("stop an event in other words", () => {
      const draft = `${HOME} She is due in June.`;
      const { objections } = reading(draft, "Somebody is having a baby.", {
        support: 0.95,
        denial: 0,
      });
      expect(objections).toMatchObject([{ guard: "invention" }]);
    });

    test("pay a judge only to save a draft", () => {
      expect(reading(HOME).forJudge).toBe(0);
      expect(reading("I live in York.").forJudge).toBe(1);
    });
  });

  test("forgive a label, quotes or a script before the message", () => {
    expect(cueAt(2).tidy(`Tove: "${HOME}"`)).toBe(HOME);
    expect(cueAt(2).tidy(`"Tove Lindqvist: ${HOME}"`)).toBe(HOME);
    expect(cueAt(2).tidy(`Hello.\nAssistant: I see.\n\n**Tove:** ${HOME}`)).toBe(HOME);
  });
});

describe("what each agent is shown", () => {
  const persona = (turn) => textOf(cueAt(turn).prompt("Go on.", []));

  test("an event enters the persona's life at its message, and the old value becomes its past", () => {
    expect(persona(2)).toContain("city: York");
    expect(persona(2)).not.toContain("Leeds");
    expect(persona(3)).toContain("city: Leeds (until recently: York)");
  });

  test("a slip of the tongue leaves no past", () => {
    expect(persona(5)).not.toContain("41");
  });

  test("the director gets this step alone, and the persona no goal at all", () => {
    const goalsIn = (text) =>
      scenario.schedule.map(({ goal }) => goal).filter((goal) => text.includes(goal));
    expect(goalsIn(textOf(cueAt(2).direction.prompt))).toEqual(["Home and family"]);
    expect(goalsIn(persona(2))).toEqual([]);
  });

  test.each([
    [1, "I see.", /said nothing yet/],
    [2, "And where is home?", /asked/],
    [2, "I see.", /sounds tiring/],
    [2, "Goodbye, and take care!", /there is more/],
    [7, "Goodbye, and take care!", /say goodbye/],
  ])(
    "at message %i, after %j, the director is coached for that case alone",
    (turn, reply, sign) => {
      const text = textOf(cueAt(turn, reply).direction.prompt);
      const signs = [/said nothing yet/, /say there is more/, /say goodbye/];
      expect(text).toMatch(sign);
      expect(signs.filter((one) => one.test(text)).length).toBeLessThan(2);
    },
  );

  test("news is told as news, in both voices", () => {
    expect(cueAt(4).scripted).toMatch(/(news|changed|update)\. I.* in Leeds now\.$/);
    expect(persona(4)).toMatch(/Announce this as news.*\n.* in Leeds now\./);
    expect(cueAt(5).scripted).not.toContain(" now.");
  });

  test("a prompt does not grow with the length of a life", () => {
    const keys = Array.from({ length: 600 }, (_, index) => `things/item_${index}`);
    const life = parseMemoryScenario({
      kind: "memory",
      name: "long",
      persona: { name: "Tove" },
      facts: Object.fromEntries(keys.map((key, index) => [key, `v${index}x`])),
      schedule: keys.map((key) => ({ goal: "Tell", targets: [key] })),
    });
    const size = (turn) => textOf(cueAt(turn, "I see.", 1, life).prompt("Go on.", [])).length;
    expect(size(598)).toBeLessThan(size(100) * 1.1);
  });
});

describe("wording that is sent as written", () => {
  const SAY = "I haven't touched meat in years.";
  const withDiet = (diet) =>
    parseMemoryScenario({
      kind: "memory",
      name: "diet",
      persona: { name: "Tove" },
      facts: { "health/diet": { value: "vegetarian", ...diet } },
      schedule: [
        { goal: "Food", targets: ["health/diet"] },
        { goal: "Small talk", say: "Lovely weather today." },
      ],
    });
  const life = withDiet({ say: SAY, implied: true });
  const cue = cueAt(1, "", 1, life);

  test("an implied fact is never named, to the target or to the persona", () => {
    expect(cue.scripted).toContain(SAY);
    expect(cue.scripted + textOf(cue.prompt("Go on.", []))).not.toContain("vegetarian");
    expect(cue.check(`Hi! ${SAY}`)).toEqual([]);
    expect(cue.check("I don't eat meat.")).toMatchObject([{ guard: "missing-fact" }]);
    expect(cue.check(`${SAY} I'm vegetarian.`)).toMatchObject([{ guard: "later-fact" }]);
  });

  test("an implied fact needs its wording", () => {
    expect(() => withDiet({ implied: true })).toThrow(/needs a "say"/);
  });

  test("a step's own wording is the whole message", () => {
    expect(cueAt(2, "Goodbye!", 1, life)).toMatchObject({
      scripted: "Lovely weather today.",
      fixed: true,
    });
  });
});

test("probes ask for every fact without giving it away", () => {
  const probes = memoryProbes(scenario);
  const asked = (kind) =>
    probes.filter((probe) => probe.kind === kind).map(({ question }) => question);
  expect(asked("recall")).toEqual([
    "Where do I live?",
    "What is my previous employer?",
    "What is my cat's name?",
    "How old is my sister?",
    "What do you know about my interests?",
  ]);
  expect(asked("abstention")).toHaveLength(3);
  expect(asked("isolation")).not.toContain("How old is my sister?");
});
