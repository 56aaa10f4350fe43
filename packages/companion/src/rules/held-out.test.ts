import { expect, it } from "vitest";
import { createCompanion } from "../index.js";

// Model-labelled, and written after the rules. Mend no rule for a row here: that would spoil the
// measure. Each label is part of a key, then the value that must be current under it.
const STATED = [
  ["Morning! The name's Ingrid, nice to meet you.", "identity/name=Ingrid"],
  ["You can call me Nnamdi.", "identity/name=Nnamdi"],
  ["It's Çağla, by the way.", "identity/name=Çağla"],
  ["Just hit 45 last week, if you can believe it.", "age=45"],
  ["I'm 63 and newly retired.", "age=63"],
  ["We've been living in Tromsø for about six years.", "city=Tromsø"],
  ["I call Valparaíso home.", "city=Valparaíso"],
  ["im in dundee, been here since uni", "city=dundee"],
  ["I'm originally from Kandy but I live in Leicester now.", "hometown=Kandy", "city=Leicester"],
  ["By day I'm a tax adviser with Merrow Partners.", "occupation=tax adviser", "employer=Merrow"],
  ["I drive buses for a living.", "occupation=bus"],
  ["Work's been mad, I'm an air traffic controller.", "occupation=air traffic controller"],
  [
    "I've been at Ostrava Glass for nine years as a kiln operator.",
    "employer=Ostrava Glass",
    "occupation=kiln operator",
  ],
  ["I run a small bookshop.", "work/=bookshop"],
  ["I'm doing a master's in hydrology at Delft.", "subject=hydrology", "school=Delft"],
  ["Our rabbit Clover chewed through another cable.", "rabbit_name=Clover"],
  ["I've got a grumpy old cat called Admiral.", "cat_name=Admiral"],
  ["Took Juno, my greyhound, to the beach.", "dog_name=Juno", "dog_breed=greyhound"],
  ["My husband Teo teaches chemistry.", "husband_name=Teo", "husband=chemistry"],
  [
    "My little sister is Wanjiru. She's 19 and studies law.",
    "sister_name=Wanjiru",
    "sister_age=19",
    "sister=law",
  ],
  ["Dad still lives in Split.", "father_city=Split"],
  [
    "I share a flat with my cousin Ludo, who's a paramedic.",
    "cousin_name=Ludo",
    "cousin_occupation=paramedic",
  ],
  [
    "My grandma's name is Hyacinth and she loves bingo.",
    "grandmother_name=Hyacinth",
    "grandmother=bingo",
  ],
  ["My brother's wife is called Mei.", "wife_name=Mei"],
  ["Nothing beats a bowl of laksa.", "preferences/=laksa"],
  ["I'm a huge fan of Nordic noir.", "likes=Nordic noir"],
  ["Honestly I hate camping.", "dislikes=camping"],
  ["My all-time favourite book is Middlemarch.", "favourite_book=Middlemarch"],
  ["Most Sundays I go bouldering.", "hobby=bouldering"],
  ["I recently took up calligraphy and I'm hooked.", "hobby=calligraphy"],
  ["Knitting keeps me sane.", "interests/=Knitting"],
  ["I'm allergic to sesame, annoyingly.", "allergy=sesame"],
  ["My birthday's on the 3rd of June.", "birthday=3rd of June"],
  ["My blood type is O negative.", "blood_type=O negative"],
  ["I speak Tagalog and Spanish at home.", "language=Tagalog", "language=Spanish"],
  ["Been feeling pretty overwhelmed this week.", "mood/=overwhelmed"],
  ["I'm absolutely thrilled about it all.", "mood/=thrilled"],
  ["One day I want to walk the Camino.", "goals/=Camino"],
  ["This year my aim is to pay off the loan.", "goals/=pay off the loan"],
  ["We finally relocated to Ljubljana in March.", "city=Ljubljana"],
];

// None of these may leave the value under one of the user's own current keys.
const NOT_STATED = [
  ["We had a fantastic week in Seville.", "Seville"],
  ["My boss drives a Bentley.", "Bentley"],
  ["I wish I were a pilot.", "pilot"],
  ["I've never lived in Toronto.", "Toronto"],
  ["The woman next door has a parrot named Sinbad.", "Sinbad"],
  ["Should I move to Malmö?", "Malmö"],
  ["I nearly took a job at Corvex.", "Corvex"],
  ["In the play I'm a butler.", "butler"],
  ["My friend says I am a genius.", "genius"],
  ["I'm in Geneva for a conference.", "Geneva"],
];

async function factsOf(message) {
  const companion = createCompanion();
  await companion.send({ userId: "u", sessionId: "s", message });
  return (await companion.memory({ userId: "u" })).facts.filter(({ current }) => current);
}

it("does no worse on sentences that the rules were not written for", async () => {
  const found = [];
  for (const [message, ...labels] of STATED) {
    const facts = await factsOf(message);
    for (const [key, value] of labels.map((label) => label.split("="))) {
      found.push(facts.some((fact) => fact.key.includes(key) && fact.value.includes(value)));
    }
  }
  const spared = [];
  for (const [message, value] of NOT_STATED) {
    const own = (await factsOf(message)).filter(({ key }) => !key.startsWith("relationships/"));
    spared.push(!own.some((fact) => fact.value.includes(value)));
  }
  expect(found.filter(Boolean).length).toBeGreaterThanOrEqual(37);
  expect(spared.filter(Boolean).length).toBeGreaterThanOrEqual(9);
});
