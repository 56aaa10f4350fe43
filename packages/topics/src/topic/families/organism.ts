import type { Family } from "../family.js";

const ANIMALS = [
  { kind: "Beetle", home: "the high moors" },
  { kind: "Toad", home: "the coastal dunes" },
  { kind: "Cricket", home: "the limestone hills" },
  { kind: "Skink", home: "the gravel plains" },
  { kind: "Land Crab", home: "the island scrub" },
];
const CUES = [
  "heather smoke",
  "melting hail",
  "drifting thistledown",
  "distant rockfalls",
  "rotting juniper",
  "windblown ochre",
  "fallen rowan berries",
  "freezing fog",
];

/** An animal: its body, its food, its life cycle and its fortunes. */
export const organism: Family = (invent) => {
  const { subject, title } = invent;
  const { kind, home } = invent.pick(ANIMALS);
  const [organ, plant, young, predator] = [
    invent.word(),
    invent.word(),
    invent.word(),
    invent.word(),
  ];
  const [refuge, naturalist, pact] = [invent.name(), invent.name(), invent.name()];
  const length = invent.number(43, 89);
  const gap = invent.number(13, 23);
  const ration = invent.number(13, 34);
  const eggs = invent.number(26, 79);
  const hatching = invent.number(17, 47);
  const growing = invent.number(53, 97);
  const low = invent.number(113, 389);
  const cue = invent.pick(CUES);
  const [male, weekly] = [invent.derived(length - gap), invent.derived(ration * 7)];
  const [adult, today] = [invent.derived(hatching + growing), invent.derived(low * 3)];

  return {
    title: `The ${title} ${kind}`,
    prompt: `Describe the ${subject} ${kind.toLowerCase()} and how it lives.`,
    introduction: `You could walk through ${home} for years and never see a ${subject}. It is small, shy and the colour of the ground. Yet it repays study, for almost everything about it is an answer to one problem: how to live where food is scarce and the weather cannot be trusted.`,
    sections: [
      {
        id: "body",
        heading: "Its body",
        text: `A grown female is ${length} millimetres long, and the male is ${gap} millimetres shorter. Turn either one over and you will find a pale pouch, the ${organ}, which holds enough water to see it through a drought. Its purpose was a puzzle until the naturalist ${naturalist} thought to weigh the animals before and after rain.`,
        question: `Picture an adult ${subject}. How long is the female, and what is the name of the pouch that stores water?`,
        basics: [
          {
            id: "length",
            description: "Knows the length of the female",
            reference: `A grown female measures ${length} millimetres.`,
            markers: [`${length} millimetres`],
            misconception: "She's about a foot long.",
            fragment: "Fairly small. It would fit in your hand.",
          },
          {
            id: "pouch",
            description: "Names the water pouch",
            reference: `Water is held in a pale pouch underneath, the ${organ}.`,
            markers: [organ],
            misconception: `That's the ${invent.word()}, up on its back.`,
            fragment: "There's a kind of sac somewhere.",
          },
        ],
        detail: {
          ask: "Who discovered what the pouch is for?",
          id: "naturalist",
          description: "Names the naturalist who explained the pouch",
          reference: `The naturalist ${naturalist} found out by weighing the animals.`,
          markers: [naturalist],
          misconception: `A doctor called ${invent.name()} dissected one.`,
          fragment: "Some scientist did an experiment.",
        },
        challenge: {
          ask: "From what you know of the two sexes, how long is the male?",
          id: "male",
          description: "Works out the male's length from the female's",
          reference: `Being the smaller sex, he comes to ${male} millimetres.`,
          markers: [`${male} millimetres`],
          misconception: "He's twice her size.",
          fragment: "The two aren't the same size, I know that.",
        },
      },
      {
        id: "feeding",
        heading: "Feeding",
        text: `The ${subject} eats only the seeds of a creeping plant called ${plant}, and gets through ${ration} seeds a night. It never lingers over a meal, since feeding brings it into the open, where it is hunted by the ${predator}, a long-legged bird that finds its prey by ear.`,
        question: `Now for its diet. Which plant does the ${subject} depend on, and how much does it eat in a night?`,
        basics: [
          {
            id: "food",
            description: "Names its food plant",
            reference: `It lives entirely on a creeping plant called ${plant}.`,
            markers: [plant],
            misconception: "It grazes on any grass it can find.",
            fragment: "It's fussy, and sticks to one plant.",
          },
          {
            id: "ration",
            description: "Knows how much it eats",
            reference: `It gets through ${ration} seeds a night.`,
            markers: [`${ration} seeds`],
            misconception: "It eats its own weight every night.",
            fragment: "Not a great deal, I think.",
          },
        ],
        detail: {
          ask: "What hunts it while it feeds?",
          id: "predator",
          description: "Names its predator",
          reference: `It is hunted by the ${predator}, a bird that finds prey by ear.`,
          markers: [predator],
          misconception: "Foxes are its main enemy.",
          fragment: "Something bigger comes after it.",
        },
        challenge: {
          ask: "How much food would a keeper need to set aside for one animal for a full week?",
          id: "weekly",
          description: "Scales the nightly ration up to a week",
          reference: `A week's supply is ${weekly} seeds.`,
          markers: [`${weekly} seeds`],
          misconception: "None, because it won't feed in captivity.",
          fragment: "Seven nights' worth, however much that is.",
        },
      },
      {
        id: "breeding",
        heading: "Breeding",
        text: `Breeding does not follow the calendar. It is set off by ${cue}, and in a year without that signal there are no young at all. The female lays ${eggs} eggs, which hatch after ${hatching} days. The hatchling, called a ${young}, looks so unlike its parents that it was once taken for another species. It needs a further ${growing} days to become an adult.`,
        question: `How does the ${subject} breed? Tell me what sets breeding off, and how many eggs are laid.`,
        basics: [
          {
            id: "cue",
            description: "Knows what triggers breeding",
            reference: `Breeding is set off by ${cue}.`,
            markers: [cue],
            misconception: "It starts when the days get longer in spring.",
            fragment: "Something in the surroundings tells them when.",
          },
          {
            id: "clutch",
            description: "Knows the size of a clutch",
            reference: `The female lays ${eggs} eggs.`,
            markers: [`${eggs} eggs`],
            misconception: "She lays thousands at a time.",
            fragment: "Quite a few, I think.",
          },
        ],
        detail: {
          ask: "What is a hatchling called?",
          id: "hatchling",
          description: "Names the young",
          reference: `The hatchling, quite unlike its parents, is a ${young}.`,
          markers: [young],
          misconception: `A baby one is a ${invent.word()}.`,
          fragment: "The babies have a name of their own.",
        },
        challenge: {
          ask: "How long does it take, from the day an egg is laid, to become an adult?",
          id: "maturity",
          description: "Adds the two stages of growth",
          reference: `From laying to adulthood takes ${adult} days.`,
          markers: [`${adult} days`],
          misconception: "It takes two whole years.",
          fragment: "You'd add the stages up, but I forget them.",
        },
      },
      {
        id: "survival",
        heading: "Decline and recovery",
        text: `When its home was cleared for grazing, the ${subject} very nearly vanished. At the worst point only ${low} adults were left, all of them in the valley of ${refuge}. What saved them was the ${pact} Accord, an agreement among the farmers to keep their herds out. Numbers have since tripled.`,
        question: `The ${subject} once came close to dying out. How many adults were left, and where did they survive?`,
        basics: [
          {
            id: "low-point",
            description: "Knows how far numbers fell",
            reference: `At the worst point only ${low} adults remained.`,
            markers: [`${low}`],
            misconception: "It came down to a single pair.",
            fragment: "Not many were left.",
          },
          {
            id: "refuge",
            description: "Names its last refuge",
            reference: `The survivors were all in the valley of ${refuge}.`,
            markers: [refuge],
            misconception: `They hung on at a zoo in ${invent.name()}.`,
            fragment: "They were all in one remote spot.",
          },
        ],
        detail: {
          ask: "What was the agreement that saved it called?",
          id: "pact",
          description: "Names the farmers' agreement",
          reference: `Farmers kept their herds out under the ${pact} Accord.`,
          markers: [pact],
          misconception: `It was the ${invent.name()} Act, which banned hunting.`,
          fragment: "Local people made some sort of deal.",
        },
        challenge: {
          ask: "Given how it has recovered since, how many adults are there today?",
          id: "today",
          description: "Applies the rate of recovery to the low point",
          reference: `The population has tripled, to ${today} adults.`,
          markers: [`${today}`],
          misconception: "There are millions again now.",
          fragment: "More than there were, anyway.",
        },
      },
    ],
  };
};
