import type { Family } from "../family.js";

const MATERIALS = [
  { kind: "Glass", use: "lighthouse lenses" },
  { kind: "Alloy", use: "clock bearings" },
  { kind: "Enamel", use: "compass dials" },
  { kind: "Bronze", use: "ships' fittings" },
  { kind: "Ceramic", use: "surgeons' blades" },
];
const WEAKNESSES = [
  "rhubarb juice",
  "cold buttermilk",
  "clove oil",
  "raw garlic",
  "walnut ink",
  "damp cinnamon",
  "elderberry wine",
  "mutton tallow",
];
const COLOURS = [
  "olive green",
  "deep violet",
  "slate blue",
  "pale lilac",
  "dark turquoise",
  "smoky indigo",
  "mint green",
  "dusky mauve",
];

/** A substance: its source, its properties, how it is worked, and how it is graded. */
export const material: Family = (invent) => {
  const { subject, title } = invent;
  const { kind, use } = invent.pick(MATERIALS);
  const [ore, hills, finder] = [invent.word(), invent.name(), invent.name()];
  const [tool, best, worst, scale] = [invent.word(), invent.word(), invent.word(), invent.name()];
  const grams = invent.number(37, 94);
  const softens = invent.number(310, 590);
  const margin = invent.number(43, 97);
  const passes = invent.number(13, 33);
  const cooling = invent.number(17, 47);
  const pass = invent.number(61, 88);
  const sample = invent.number(22, 41);
  const weakness = invent.pick(WEAKNESSES);
  const glow = invent.pick(COLOURS);
  const [output, melts] = [invent.derived(grams * 6), invent.derived(softens + margin)];
  const [strokes, shortfall] = [invent.derived(passes * 2), invent.derived(pass - sample)];

  return {
    title: `${title} ${kind}`,
    prompt: `Explain what ${subject} is and how it is used.`,
    introduction: `${title} is light, hard and very slow to wear, which makes it the first choice for ${use}. It would be everywhere if it were not so troublesome to get and to work. As with most materials, its virtues and its faults have the same cause: a very fine, close grain.`,
    sections: [
      {
        id: "source",
        heading: "Where it is found",
        text: `All ${subject} is refined from a dull, crumbly rock called ${ore}, which is dug only in the ${hills} Hills. Miners threw the stuff away until an assayer named ${finder} left a lump in the stove. The yield is poor: a sack of rock gives just ${grams} grams.`,
        question: `Where does ${subject} come from? Name the rock it is refined from, and the place where that is dug.`,
        basics: [
          {
            id: "ore",
            description: "Names the parent rock",
            reference: `It is refined from a dull, crumbly rock called ${ore}.`,
            markers: [ore],
            misconception: "It's made from ordinary granite.",
            fragment: "It comes out of some unimpressive stone.",
          },
          {
            id: "place",
            description: "Knows where it is mined",
            reference: `The only workings are in the ${hills} Hills.`,
            markers: [hills],
            misconception: `It's dredged from Lake ${invent.name()}.`,
            fragment: "There's only one area that has it.",
          },
        ],
        detail: {
          ask: "Who discovered its value?",
          id: "finder",
          description: "Names its discoverer",
          reference: `An assayer named ${finder} found it by accident.`,
          markers: [finder],
          misconception: `Professor ${invent.name()} predicted it.`,
          fragment: "Someone stumbled on it.",
        },
        challenge: {
          ask: `How much ${subject} would six sacks of the rock give?`,
          id: "yield",
          description: "Scales the yield of one sack up to six",
          reference: `Six sacks would give ${output} grams.`,
          markers: [`${output} grams`],
          misconception: "About half their weight.",
          fragment: "Not much, since most of it is waste.",
        },
      },
      {
        id: "properties",
        heading: "How it behaves",
        text: `Heat ${subject} to ${softens} degrees and it softens, turning ${glow} as it does so. Another ${margin} degrees and it melts and is ruined, so the worker watches the colour closely. Strong acids leave no mark on it. Oddly, it is eaten away by ${weakness}, which no workshop allows through the door.`,
        question: `Let's talk about how ${subject} behaves. At what temperature does it soften, and what substance damages it?`,
        basics: [
          {
            id: "softening",
            description: "Knows the softening point",
            reference: `It softens at ${softens} degrees.`,
            markers: [`${softens}`],
            misconception: "It goes soft in boiling water.",
            fragment: "It has to get pretty hot.",
          },
          {
            id: "weakness",
            description: "Knows what attacks it",
            reference: `It is eaten away by ${weakness}.`,
            markers: [weakness],
            misconception: "Any strong acid will dissolve it.",
            fragment: "Something surprisingly everyday harms it.",
          },
        ],
        detail: {
          ask: "What colour does it turn as it softens?",
          id: "colour",
          description: "Knows the colour of the softened material",
          reference: `It turns ${glow} when ready to work.`,
          markers: [glow],
          misconception: "It glows bright red, like iron.",
          fragment: "The colour changes somehow.",
        },
        challenge: {
          ask: "At what temperature would it melt?",
          id: "melting",
          description: "Adds the working margin to the softening point",
          reference: `It melts, and is ruined, at ${melts} degrees.`,
          markers: [`${melts}`],
          misconception: "It never melts, however hot it gets.",
          fragment: "Somewhat above where it goes soft.",
        },
      },
      {
        id: "working",
        heading: "Working it",
        text: `A hammer would shatter it, so warm ${subject} is pressed into shape with a ridged roller, the ${tool}. Each face of a piece is given ${passes} strokes, to lay the grain flat. The piece is then buried in sand for ${cooling} hours; cool it faster and it cracks, sometimes weeks later.`,
        question: `How is a piece of ${subject} shaped? Tell me what the tool is called, and how long the piece must cool afterwards.`,
        basics: [
          {
            id: "tool",
            description: "Names the shaping tool",
            reference: `It is pressed with a ridged roller, the ${tool}.`,
            markers: [tool],
            misconception: "You beat it with a heavy hammer.",
            fragment: "There's a special tool for it.",
          },
          {
            id: "cooling",
            description: "Knows the cooling time",
            reference: `It lies buried in sand for ${cooling} hours.`,
            markers: [`${cooling} hours`],
            misconception: "It's quenched in a few seconds.",
            fragment: "It has to cool slowly.",
          },
        ],
        detail: {
          ask: "How many strokes does each face get?",
          id: "strokes",
          description: "Knows how much each face is worked",
          reference: `Every face is given ${passes} strokes to flatten the grain.`,
          markers: [`${passes} strokes`],
          misconception: "One firm stroke does it.",
          fragment: "You go over it again and again.",
        },
        challenge: {
          ask: "How many strokes does it take to finish both faces of a flat plate?",
          id: "plate",
          description: "Applies the rule for one face to a plate",
          reference: `Front and back together take ${strokes} strokes.`,
          markers: [`${strokes} strokes`],
          misconception: "Ten or so, since only the front matters.",
          fragment: "Double the usual number, whatever that was.",
        },
      },
      {
        id: "grading",
        heading: "Grading",
        text: `Buyers tap each piece and rate its ring on the ${scale} scale. Anything that reaches ${pass} points is sold as ${best}, the top grade. The rest is ${worst}, and goes for doorstops and paperweights. The test is severe because a dull note betrays a hidden crack.`,
        question: `Finished ${subject} is graded by its sound. What is the scale called, and what is the name of the top grade?`,
        basics: [
          {
            id: "scale",
            description: "Names the grading scale",
            reference: `Its ring is rated on the ${scale} scale.`,
            markers: [scale],
            misconception: `They use the ${invent.name()} index.`,
            fragment: "It's named after somebody, I think.",
          },
          {
            id: "top-grade",
            description: "Names the top grade",
            reference: `The finest pieces are sold as ${best}.`,
            markers: [best],
            misconception: "The best is simply called premium.",
            fragment: "The good stuff has its own name.",
          },
        ],
        detail: {
          ask: "What score does that grade require?",
          id: "threshold",
          description: "Knows the score for the top grade",
          reference: `A piece must reach ${pass} points.`,
          markers: [`${pass} points`],
          misconception: "It needs a perfect hundred.",
          fragment: "It has to score quite high.",
        },
        challenge: {
          ask: `A piece scores ${sample}. By how many points does it miss the top grade?`,
          id: "shortfall",
          description: "Applies the threshold to a sample",
          reference: `It falls short by ${shortfall} points.`,
          markers: [`${shortfall} points`],
          misconception: "It doesn't miss: that's a pass.",
          fragment: "It's some way under, I'd guess.",
        },
      },
    ],
  };
};
