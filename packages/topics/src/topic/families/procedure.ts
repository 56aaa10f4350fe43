import type { Family } from "../family.js";

const CRAFTS = [
  { craft: "Curing", stuff: "reeds", use: "thatch" },
  { craft: "Seasoning", stuff: "willow rods", use: "eel traps" },
  { craft: "Tempering", stuff: "nettle fibres", use: "fishing nets" },
  { craft: "Dressing", stuff: "bark strips", use: "boat lashings" },
  { craft: "Mellowing", stuff: "rushes", use: "chair seats" },
];
const ADDITIVES = [
  "quince pulp",
  "burnt bracken",
  "sour whey",
  "crushed snail shell",
  "plum lees",
  "radish juice",
  "fermented chaff",
  "powdered cuttlebone",
];
const REMEDIES = [
  "goose fat",
  "poppy oil",
  "warm birch sap",
  "chestnut flour",
  "pounded sorrel",
  "onion ash",
  "pear vinegar",
  "fennel paste",
];

/** A craft: stages in order, each with its measure, and a fault with its remedy. */
export const procedure: Family = (invent) => {
  const { title } = invent;
  const { craft, stuff, use } = invent.pick(CRAFTS);
  const [founder, village, guild] = [invent.name(), invent.name(), invent.name()];
  const [vat, rack, fault] = [invent.word(), invent.word(), invent.word()];
  const year = invent.number(1410, 1780);
  const secrecy = invent.number(23, 68);
  const soak = invent.number(17, 47);
  const dose = invent.number(13, 39);
  const days = invent.number(19, 58);
  const delay = invent.number(13, 19);
  const rest = invent.number(22, 57);
  const additive = invent.pick(ADDITIVES);
  const remedy = invent.pick(REMEDIES);
  const [published, doses] = [invent.derived(year + secrecy), invent.derived(dose * 3)];
  const [winter, rests] = [invent.derived(days + delay), invent.derived(rest * 3)];

  return {
    title: `${title} ${craft}`,
    prompt: `Explain what you have learned about the ${title} way of preparing ${stuff}.`,
    introduction: `Left to themselves, ${stuff} rot within a season. The ${title} method makes them last for decades, which is why they are still chosen for ${use}. None of the work is difficult, but it cannot be hurried, and most failures come from trying.`,
    sections: [
      {
        id: "origin",
        heading: "Where it came from",
        text: `The method was worked out in ${year} by a ferry keeper named ${founder}, who noticed that a cargo spoiled in a flood had outlasted the sound one beside it. The neighbours in the village of ${village} knew a good thing when they saw it. They kept it to themselves for ${secrecy} years, until a carrier from ${guild} wrote it down.`,
        question: `Let's look at where the ${title} method came from. Who worked it out, and in what year?`,
        basics: [
          {
            id: "founder",
            description: "Names the person who devised the method",
            reference: `It was devised by a ferry keeper named ${founder}.`,
            markers: [founder],
            misconception: `A travelling monk called ${invent.name()} came up with it.`,
            fragment: "Somebody who worked near a river, I think.",
          },
          {
            id: "year",
            description: "Dates the discovery",
            reference: `The discovery dates from ${year}.`,
            markers: [`${year}`],
            misconception: "It only goes back to about 1900.",
            fragment: "It was a few centuries ago.",
          },
        ],
        detail: {
          ask: "Which village first took it up?",
          id: "village",
          description: "Names the first village to use it",
          reference: `The people of ${village} were the first to take it up.`,
          markers: [village],
          misconception: `It caught on first in ${invent.name()}.`,
          fragment: "Some small place, where they kept quiet about it.",
        },
        challenge: {
          ask: "Going by how long it was kept secret, in what year was it first written down?",
          id: "published",
          description: "Adds the period of secrecy to the date of discovery",
          reference: `Once the secrecy ended, it was put in writing in ${published}.`,
          markers: [`${published}`],
          misconception: "It was written down straight away, that same year.",
          fragment: "A good while later, but I can't work out when.",
        },
      },
      {
        id: "steeping",
        heading: "Steeping",
        text: `Work begins in a shallow stone trough called a ${vat}. Plain water would do nothing, so each trough is given ${dose} ladles of ${additive}, which opens the grain. The ${stuff} are weighted down and left for ${soak} hours. Beginners are tempted to lift them out and look; a good worker goes home.`,
        question: `The ${stuff} are first steeped. What is added to the water, and how long do they stay in it?`,
        basics: [
          {
            id: "additive",
            description: "Knows what goes into the water",
            reference: `The bath is made with ${additive}, which opens the grain.`,
            markers: [additive],
            misconception: "You just stir in ordinary salt.",
            fragment: "Something gets mixed in, some kind of leftover.",
          },
          {
            id: "soak",
            description: "Knows how long steeping lasts",
            reference: `They lie weighted down for ${soak} hours.`,
            markers: [`${soak} hours`],
            misconception: "A quick dip of ten minutes is enough.",
            fragment: "They sit there for quite a while.",
          },
        ],
        detail: {
          ask: "What do workers call the trough?",
          id: "trough",
          description: "Names the steeping trough",
          reference: `The shallow stone trough is known as a ${vat}.`,
          markers: [vat],
          misconception: `They call it a ${invent.word()}.`,
          fragment: "It has a special name that I've forgotten.",
        },
        challenge: {
          ask: "If a workshop fills three troughs, how many ladles must it add altogether?",
          id: "doses",
          description: "Scales the measure for one trough up to three",
          reference: `Filling all three takes ${doses} ladles.`,
          markers: [`${doses} ladles`],
          misconception: "One ladle each, so three.",
          fragment: "Three times the usual amount, whatever that is.",
        },
      },
      {
        id: "drying",
        heading: "Drying",
        text: `The wet ${stuff} are spread on a slatted frame, the ${rack}, and kept in the shade, because sun hardens the outside and traps the damp within. In summer a batch needs ${days} days. Cold air carries off less water, so a winter batch is given ${delay} days more.`,
        question:
          "Tell me about the drying. What is the frame called, and how long does a summer batch stay on it?",
        basics: [
          {
            id: "frame",
            description: "Names the drying frame",
            reference: `Batches are spread in the shade on a slatted frame, the ${rack}.`,
            markers: [rack],
            misconception: `Everything goes on a ${invent.word()}, out in full sun.`,
            fragment: "It's a sort of wooden stand.",
          },
          {
            id: "drying-time",
            description: "Knows how long a summer batch dries",
            reference: `In summer, drying takes ${days} days.`,
            markers: [`${days} days`],
            misconception: "It's done in about a week.",
            fragment: "It takes weeks, I think.",
          },
        ],
        detail: {
          ask: "How much longer is a winter batch given?",
          id: "winter-delay",
          description: "Knows the allowance for winter",
          reference: `Cold air means waiting ${delay} days more.`,
          markers: [`${delay} days`],
          misconception: "The season makes no difference.",
          fragment: "It's a bit slower in the cold.",
        },
        challenge: {
          ask: "How long, in all, would a batch started in midwinter need?",
          id: "winter-total",
          description: "Adds the winter allowance to the summer time",
          reference: `A midwinter batch needs ${winter} days in all.`,
          markers: [`${winter} days`],
          misconception: "Exactly twice the summer time.",
          fragment: "Longer than usual, but I couldn't say how much.",
        },
      },
      {
        id: "faults",
        heading: "When it goes wrong",
        text: `A rushed batch comes out in grey blotches, a fault known as ${fault}. Caught early, it can be cured by rubbing in ${remedy}. Each coat must be left for ${rest} minutes, the last one included, and a bad case may need several.`,
        question:
          "Sometimes a batch comes out blotched. What is that fault called, and what is used to cure it?",
        basics: [
          {
            id: "fault",
            description: "Names the fault",
            reference: `The grey blotching of a rushed batch is known as ${fault}.`,
            markers: [fault],
            misconception: `That's what they call ${invent.word()}.`,
            fragment: "There's a trade word for it.",
          },
          {
            id: "remedy",
            description: "Knows the remedy",
            reference: `It is cured by rubbing in ${remedy}.`,
            markers: [remedy],
            misconception: "You boil the whole lot and start again.",
            fragment: "You put something on it.",
          },
        ],
        detail: {
          ask: "How long must each coat be left?",
          id: "rest",
          description: "Knows how long a coat is left",
          reference: `Every coat rests for ${rest} minutes.`,
          markers: [`${rest} minutes`],
          misconception: "It has to be left overnight.",
          fragment: "Not very long, as I remember.",
        },
        challenge: {
          ask: "A bad case needs three coats. How many minutes of waiting is that?",
          id: "rests",
          description: "Applies the waiting time to three coats",
          reference: `The waiting comes to ${rests} minutes.`,
          markers: [`${rests} minutes`],
          misconception: "No waiting at all, since the coats go on together.",
          fragment: "It adds up to a fair wait.",
        },
      },
    ],
  };
};
