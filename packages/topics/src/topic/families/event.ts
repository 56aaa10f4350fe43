import type { Family } from "../family.js";

const RISINGS = [
  { kind: "Rising", people: "weavers", goods: "wool" },
  { kind: "Revolt", people: "fishing families", goods: "salt" },
  { kind: "Rebellion", people: "hill farmers", goods: "seed corn" },
  { kind: "Mutiny", people: "barge crews", goods: "rope" },
  { kind: "Uprising", people: "miners", goods: "lamp oil" },
];
const BADGES = [
  "plaited leeks",
  "wooden spoons",
  "odd stockings",
  "magpie feathers",
  "knotted bootlaces",
  "brass thimbles",
  "dried teasels",
  "cork necklaces",
];
const HIDING_PLACES = [
  "hollow turnip",
  "cracked bellows",
  "butter churn",
  "stuffed pike",
  "beeswax candle",
  "darned mitten",
  "mustard crock",
  "broken fiddle",
];

/** An episode of history: a cause, a course, a turning point and a settlement. */
export const event: Family = (invent) => {
  const { title } = invent;
  const { kind, people, goods } = invent.pick(RISINGS);
  const [governor, leader, fort, envoy] = [
    invent.name(),
    invent.name(),
    invent.name(),
    invent.name(),
  ];
  const [treaty, levy, council] = [invent.name(), invent.word(), invent.word()];
  const year = invent.number(1310, 1790);
  const tax = invent.number(13, 38);
  const marchers = invent.number(310, 880);
  const joined = invent.number(110, 290);
  const stores = invent.number(29, 69);
  const hungry = invent.number(13, 19);
  const seats = invent.number(13, 29);
  const others = invent.number(31, 59);
  const badge = invent.pick(BADGES);
  const hiding = invent.pick(HIDING_PLACES);
  const [owed, crowd] = [invent.derived(tax * 4), invent.derived(marchers + joined)];
  const [siege, chamber] = [invent.derived(stores + hungry), invent.derived(seats + others)];

  return {
    title: `The ${title} ${kind}`,
    prompt: `Give an account of the ${title} ${kind}.`,
    introduction: `The ${people} of ${title} were not natural rebels. They had put up with bad harvests and worse rulers for generations, and historians still argue over why their patience ran out when it did. The episode is remembered because it was won with hardly a blow struck.`,
    sections: [
      {
        id: "causes",
        heading: "The grievance",
        text: `In ${year}, with the treasury empty, Governor ${governor} put a new tax on ${goods}. It was called the ${levy}, and it took ${tax} crowns from each household every quarter. What stung was less the sum than its unfairness: a widow paid as much as a merchant.`,
        question: `The trouble in ${title} began with a tax. Who imposed it, and in what year?`,
        basics: [
          {
            id: "governor",
            description: "Names the ruler behind the tax",
            reference: `Governor ${governor} imposed it to refill the treasury.`,
            markers: [governor],
            misconception: `King ${invent.name()} wanted money for a palace.`,
            fragment: "Whoever was in charge was short of money.",
          },
          {
            id: "year",
            description: "Dates the tax",
            reference: `The tax came in during ${year}.`,
            markers: [`${year}`],
            misconception: "That was around 1850.",
            fragment: "It was hundreds of years ago.",
          },
        ],
        detail: {
          ask: "What was the tax called?",
          id: "tax",
          description: "Names the tax",
          reference: `It was known as the ${levy}.`,
          markers: [levy],
          misconception: `People called it the ${invent.word()}.`,
          fragment: "It had an odd name.",
        },
        challenge: {
          ask: "What did it cost a household over a full year?",
          id: "yearly-cost",
          description: "Turns the quarterly rate into a yearly cost",
          reference: `Four quarterly payments came to ${owed} crowns.`,
          markers: [`${owed} crowns`],
          misconception: "A tenth of whatever they earned.",
          fragment: "More than they could afford.",
        },
      },
      {
        id: "march",
        heading: "The march",
        text: `The ${people} found a leader in ${leader}, a midwife who was known in every house. She set out with ${marchers} followers, and ${joined} more fell in along the road. Having no banner, they wore ${badge} to know one another by.`,
        question: `Tell me about the march of the ${people}. Who led it, and how many set out at the start?`,
        basics: [
          {
            id: "leader",
            description: "Names the leader",
            reference: `They were led by ${leader}, a midwife known in every house.`,
            markers: [leader],
            misconception: `An old soldier named ${invent.name()} was in command.`,
            fragment: "It was someone local whom people trusted.",
          },
          {
            id: "marchers",
            description: "Knows how many set out",
            reference: `She began with ${marchers} followers.`,
            markers: [`${marchers}`],
            misconception: "Ten thousand turned out.",
            fragment: "It was a decent crowd.",
          },
        ],
        detail: {
          ask: "What did they wear to recognise each other?",
          id: "badge",
          description: "Knows the marchers' badge",
          reference: `Having no banner, they wore ${badge}.`,
          markers: [badge],
          misconception: "They all had red armbands.",
          fragment: "They had some home-made sign.",
        },
        challenge: {
          ask: "Counting those who joined on the way, how many followers arrived?",
          id: "crowd",
          description: "Adds those who joined to those who set out",
          reference: `By the end of the road there were ${crowd} followers.`,
          markers: [`${crowd}`],
          misconception: "Only half, because the rest went home.",
          fragment: "The number changed along the way.",
        },
      },
      {
        id: "siege",
        heading: "The siege",
        text: `The governor's men shut themselves in the fortress of ${fort}, with food for ${stores} days and nothing after that but boiled harness. The ${people} simply sat down outside, and stayed for ${siege} days. The deadlock broke when a cook, tired of cooking leather, sent out the key of the gate hidden in a ${hiding}.`,
        question: `The protest in ${title} turned into a siege. Which fortress was surrounded, and for how long?`,
        basics: [
          {
            id: "fortress",
            description: "Names the fortress",
            reference: `The garrison was shut up in ${fort}.`,
            markers: [fort],
            misconception: `It was the castle at ${invent.name()}.`,
            fragment: "Some stronghold nearby.",
          },
          {
            id: "siege-length",
            description: "Knows how long the siege lasted",
            reference: `The siege went on for ${siege} days.`,
            markers: [`${siege} days`],
            misconception: "It was over in a single night.",
            fragment: "It dragged on for a while.",
          },
        ],
        detail: {
          ask: "How was the key of the gate smuggled out?",
          id: "key",
          description: "Knows how the deadlock broke",
          reference: `A cook sent it out hidden in a ${hiding}.`,
          markers: [hiding],
          misconception: "A guard threw it over the wall.",
          fragment: "Someone inside helped them.",
        },
        challenge: {
          ask: "For how long did the defenders hold out after their food was gone?",
          id: "hunger",
          description: "Takes the garrison's supplies from the length of the siege",
          reference: `They went hungry for ${hungry} days.`,
          markers: [`${hungry} days`],
          misconception: "They never ran short at all.",
          fragment: "They were hungry towards the end.",
        },
      },
      {
        id: "settlement",
        heading: "The settlement",
        text: `Terms were drawn up by ${envoy}, a judge whom both sides trusted, and signed at ${treaty}. The tax was dropped. More important in the long run, no new one could be raised without the consent of an assembly, the ${council}, in which the ${people} held ${seats} seats and the landowners the other ${others}.`,
        question: `How was the dispute in ${title} settled? Say where the terms were signed, and name the assembly they created.`,
        basics: [
          {
            id: "treaty",
            description: "Knows where peace was signed",
            reference: `Both sides signed at ${treaty}.`,
            markers: [treaty],
            misconception: `They signed in the capital, ${invent.name()}.`,
            fragment: "They met in some town or other.",
          },
          {
            id: "assembly",
            description: "Names the new assembly",
            reference: `Future taxes needed the consent of the ${council}.`,
            markers: [council],
            misconception: "It was just called the senate.",
            fragment: "Some kind of council was set up.",
          },
        ],
        detail: {
          ask: "Who drew up the terms?",
          id: "mediator",
          description: "Names the mediator",
          reference: `They were drafted by ${envoy}, a trusted judge.`,
          markers: [envoy],
          misconception: `Bishop ${invent.name()} dictated them.`,
          fragment: "Somebody neutral did it.",
        },
        challenge: {
          ask: "How many seats did that assembly have altogether?",
          id: "chamber",
          description: "Adds the seats of both sides",
          reference: `With both sides counted, it had ${chamber} seats.`,
          markers: [`${chamber} seats`],
          misconception: "A hundred, split evenly.",
          fragment: "Each side got some of them.",
        },
      },
    ],
  };
};
