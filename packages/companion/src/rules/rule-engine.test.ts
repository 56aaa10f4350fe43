import { describe, expect, it } from "vitest";
import { createCompanion } from "../index.js";

async function chat(...messages) {
  const companion = createCompanion();
  for (const message of messages) await companion.send({ userId: "u", sessionId: "a", message });
  const memory = await companion.memory({ userId: "u" });
  const held = memory.facts.map(
    (f) => `${f.current ? "" : "was "}${f.key.split("/")[1]}=${f.value}`,
  );
  const ask = async (message) =>
    (await companion.send({ userId: "u", sessionId: "b", message })).reply;
  return { ...memory, held: held.sort(), ask };
}

const learns = (cases) =>
  it.each(cases)("%s", async (messages, expected) => {
    const { held } = await chat(...messages.split(" | "));
    expect(held).toEqual(expected.split("; ").filter(Boolean).sort());
  });

describe("the user", () =>
  learns([
    ["Hi, I’m Þórunn Jónsdóttir.", "name=Þórunn Jónsdóttir"],
    ["My name is 田中さくら", "name=田中さくら"],
    ["my name's wendell", "name=wendell"],
    ["I live in Waco, Texas. | My state is Ohio.", "city=Waco; region=Ohio; was region=Texas"],
    ["Hello! Ozzie here.", "name=Ozzie"],
    ["Everyone calls me Bea.", "name=Bea"],
    ["I'm Ruaridh, a 52-year-old plumber.", "name=Ruaridh; age=52; occupation=plumber"],
    ["I'm forty-one and live in Łódź, Poland.", "age=41; city=Łódź; region=Poland"],
    ["I'm a dental hygienist living in Cork.", "occupation=dental hygienist; city=Cork"],
    ["I work as a welder at Brandt & Sons.", "occupation=welder; employer=Brandt & Sons"],
    ["I work for a small firm called Quillon.", "employer=Quillon"],
    [
      "I used to work at Norvik, but now I work for Halden Press.",
      "was employer=Norvik; employer=Halden Press",
    ],
    [
      "I'm studying geology at the University of Otago.",
      "subject=geology; school=University of Otago",
    ],
    ["I live in Hull, what about you?", "city=Hull"],
    ["As a nurse, I work long shifts.", "occupation=nurse"],
    ["I prefer cocoa over juice.", "favourite_drink=cocoa"],
    ["I've been a welder for decades.", "occupation=welder"],
    ["I've been a teacher for a long time.", "occupation=teacher"],
    ["I'm a lab assistant.", "occupation=lab assistant"],
    ["I drink way too much cocoa.", "favourite_drink=cocoa"],
    ["I play loads of tennis.", "sport=tennis"],
    ["I grew up in Accra.", "hometown=Accra"],
    ["I love jazz, olives and long walks.", "likes=jazz; likes=olives; likes=long walks"],
    ["I can't stand liquorice. I don't like opera.", "dislikes=liquorice; dislikes=opera"],
    ["I've been learning the banjo lately, and I play squash.", "instrument=banjo; sport=squash"],
    ["My favorite film is Local Hero.", "favourite_film=Local Hero"],
    ["Teal is my favourite colour.", "favourite_colour=Teal"],
    ["My shoe size is 43 and my bike is called Gertie.", "shoe_size=43; bike_name=Gertie"],
    ["I'm feeling a bit flat today.", "feeling=flat"],
    ["I'm so nervous about the exam.", "feeling=nervous"],
    ["I'm hoping to open a bakery.", "goal=open a bakery"],
  ]));

describe("people and pets", () =>
  learns([
    [
      "My older brother, Tariq, is a pilot and lives in Doha.",
      "brother_name=Tariq; brother_occupation=pilot; brother_city=Doha",
    ],
    [
      "My mum's name is Oona. | She's a retired judge.",
      "mother_name=Oona; mother_occupation=retired judge",
    ],
    ["I have two kids, Mia and Leo.", "child_name=Mia; child_2_name=Leo"],
    ["My friend has a dog called Rex.", "friend_dog_name=Rex"],
    ["My sister's favourite band is Low.", "sister_favourite_band=Low"],
    [
      "Yusuf is my best friend. His job is sound technician.",
      "friend_name=Yusuf; friend_occupation=sound technician",
    ],
    [
      "My friend Al is a vet. | My friend Bo is a baker. | Al lives in Ayr.",
      "friend_name=Al; friend_occupation=vet; friend_2_name=Bo; friend_2_occupation=baker; friend_city=Ayr",
    ],
    ["I have a dog called Pip and a cat named Fig.", "dog_name=Pip; cat_name=Fig"],
    [
      "We adopted a two-year-old border collie named Moss.",
      "dog_name=Moss; dog_breed=border collie; dog_age=2",
    ],
    [
      "My dog's called Pip. He's a whippet and he's 9.",
      "dog_name=Pip; dog_breed=whippet; dog_age=9",
    ],
    [
      "I had lunch with my aunt Zsófia, who works at Medira.",
      "aunt_name=Zsófia; aunt_employer=Medira",
    ],
    ["My neighbour's dog is called Bosun. He is 4.", "neighbour_dog_name=Bosun"],
  ]));

describe("what teaches nothing", () =>
  learns([
    ["Do I live in Bergen?", ""],
    ["Is my dog called Pip?", ""],
    ["I don't live in Bergen and I'm not a doctor.", ""],
    ["I don't have a cat.", ""],
    ["If I lived in Rome, I'd be a painter.", ""],
    ["Maybe I'll move to Oslo.", ""],
    ["I visited Lima last year.", ""],
    ["People think I'm a lawyer.", ""],
    ["I'm working late for Christmas.", ""],
    ["I'd love to hear more. I love that idea.", ""],
  ]));

describe("changes", () => {
  learns([
    ["I live in Hull. | I've just moved to Graz.", "was city=Hull; city=Graz"],
    [
      "I live in Hull, England. | We're moving from Hull to Graz!",
      "was city=Hull; was region=England; city=Graz",
    ],
    [
      "I work at Norvik. | I got a new job at Quillon as an editor.",
      "was employer=Norvik; employer=Quillon; occupation=editor",
    ],
    ["I live in Hull. | I'm moving to Graz. | The move fell through.", "city=Hull; was city=Graz"],
    [
      "I live in Hull. | I'm moving to Graz. | I'm staying in Hull after all, the move is off.",
      "city=Hull; was city=Graz",
    ],
    [
      "I live in Ely, England. | I'm moving to Graz. | The move is off.",
      "city=Ely; region=England; was city=Graz",
    ],
    ["I'm 38. | Sorry, typo, I'm 39.", "age=39"],
    ["I live in Leek. | Oops, I meant Leeds.", "city=Leeds"],
    ["My cat is called Fig. | My cat is called Fog, not Fig.", "cat_name=Fog"],
    ["I play the oboe. | I don't play the oboe any more.", "was instrument=oboe"],
    [
      "My goal is to swim a mile. | My goal now is to row a lake.",
      "was goal=swim a mile; goal=row a lake",
    ],
    ["I feel anxious. | I feel much more relaxed now.", "was feeling=anxious; feeling=relaxed"],
  ]);

  it("records a change, an undoing and no correction", async () => {
    const { changes } = await chat(
      "I'm 38 and I work at Norvik.",
      "I left Norvik.",
      "I joined Quillon.",
      "I'm back at Norvik.",
      "I misspoke: I'm 39.",
    );
    expect(changes).toEqual([
      { key: "work/employer", from: "Norvik", to: "Quillon" },
      { key: "work/employer", from: "Quillon", to: "Norvik" },
    ]);
  });

  it("grows surer on a passing mention, but not on a question or a denial", async () => {
    const confidence = async (...later) =>
      (await chat("My dog is called Pip.", ...later)).facts[0].confidence;
    expect(await confidence()).toBe(0.7);
    expect(await confidence("Long walk with Pip today.")).toBe(0.85);
    expect(await confidence("Who is Pip?", "That was not Pip.", "Pippa rang.")).toBe(0.7);
    expect(await confidence("I work at Pip Logistics.")).toBe(0.7);
    expect(await confidence("I work at Pip Logistics, and Pip comes along.")).toBe(0.85);
  });
});

describe("questions", async () => {
  const { ask, people } = await chat(
    "I'm Noor Haddad. I live in Hull and I work as a welder at Norvik.",
    "My sister Dalia is an optician. She lives in Ayr.",
    "My dog is called Pip. My favourite food is dal. My shoe size is 39.",
    "I've moved to Graz. I play the oboe. I feel hopeful. I want to build a boat.",
  );

  it("keeps a person as a record", () => {
    const facts = ["name", "occupation", "city"].map((key) => `relationships/sister_${key}`);
    expect(people).toEqual([{ relation: "sister", name: "Dalia", facts }]);
  });

  it.each([
    ["Where do I work?", "You work at Norvik."],
    ["What do I do for a living?", "Your occupation is welder."],
    ["What's my first name?", "Your name is Noor Haddad."],
    ["What is my last name?", "Your name is Noor Haddad."],
    ["Which city do I live in now?", "You live in Graz."],
    ["Where did I live before?", "You used to live in Hull."],
    ["What is my previous city?", "You used to live in Hull."],
    ["What is my sister's occupation?", "Your sister Dalia's occupation is optician."],
    ["Where does Dalia live?", "Your sister Dalia's city is Ayr."],
    ["What's my dog called?", "Your dog's name is Pip."],
    ["Remind me what my favorite food is.", "Your favourite food is dal."],
    ["What is my shoe size?", "Your shoe size is 39."],
    ["What instrument do I play?", "Your instrument is oboe."],
    ["How am I feeling?", "You feel hopeful."],
    ["What is my goal?", "Your goal is build a boat."],
  ])("%s", async (question, answer) => expect(await ask(question)).toBe(answer));

  it.each([
    "What is my brother called?",
    "What's my cat's name?",
    "What is my car called?",
    "What is my favourite film?",
    "How old is my sister?",
    "What is my hat size?",
    "What is my sister's dog called?",
    "What is my mother's maiden name?",
  ])("does not know: %s", async (question) => expect(await ask(question)).toMatch(/^I don't know/));
});
