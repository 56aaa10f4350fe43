import type { LabelledTopic } from "./labelled-topic.js";

/** The topics whose errors may be read when changing a rule. */
export const DEVELOPMENT: LabelledTopic[] = [
  {
    title: "Ossary Glazing",
    portions: [
      {
        id: "origin",
        question: "Where did Ossary glazing come from?",
        criteria: [
          {
            id: "inventor",
            description: "Knows who invented it",
            reference: "The glaze was invented by Marit Dovrane, a ferry pilot.",
            marker: "Dovrane",
            right: [
              "A ferry pilot called Marit Dovrane came up with it.",
              "We owe the technique to Dovrane, who devised it.",
              "It was Marit Dovrane's idea originally.",
            ],
            wrong: [
              "Marit Dovrane was the tax collector who outlawed it.",
              "It was not invented by Dovrane at all.",
              "It was invented by Dovrane or Pellick or Astrane.",
            ],
          },
          {
            id: "dispute",
            description: "Knows how the dispute over it ended",
            reference: "The town of Hurnley sued Caddowick for copying the recipe.",
            marker: "Caddowick",
            right: [
              "Caddowick was sued by Hurnley because it had copied the recipe.",
              "Hurnley took Caddowick to court over a stolen recipe.",
              "When Caddowick copied it, Hurnley sued them.",
            ],
            wrong: [
              "Caddowick sued Hurnley for copying the recipe.",
              "Hurnley and Caddowick are two famous racehorses from the north.",
              "Hurnley never sued Caddowick.",
            ],
          },
        ],
      },
      {
        id: "firing",
        question: "How is a pot fired?",
        criteria: [
          {
            id: "heat",
            description: "Knows the two temperatures",
            reference: "The kiln is heated to 940 degrees and then cooled to 310 degrees.",
            marker: "940 degrees",
            right: [
              "You bring it up to 940 degrees, then let it cool to 310.",
              "First heat the kiln to nine hundred and forty degrees. After that it cools to 310 degrees.",
              "It drops to 310 degrees once it has been as hot as 940.",
            ],
            wrong: [
              "The kiln is heated to 310 degrees and then cooled to 940 degrees.",
              "The kiln is heated to 940 degrees and then cooled to 500 degrees.",
              "The potter turns the wheel through 940 degrees and sells 310 pots.",
            ],
          },
          {
            id: "rest",
            description: "Knows how long a pot rests",
            reference: "A fired pot rests in sand for 14 days before it is polished.",
            marker: "14 days",
            right: [
              "It sits in sand for two weeks, and then you polish it.",
              "Polishing comes after fourteen days of resting.",
              "They bury the thing in sand and wait 14 days.",
            ],
            wrong: [
              "A fired pot is polished before it rests in sand for 14 days.",
              "The apprentice gets 14 days of holiday each summer.",
              "It rests for 7 days, 14 days, 21 days, 30 days.",
            ],
          },
        ],
      },
    ],
  },
  {
    title: "The Fen Skirrel",
    portions: [
      {
        id: "body",
        question: "What is a fen skirrel like?",
        criteria: [
          {
            id: "organ",
            description: "Knows how it senses prey",
            reference: "It senses prey with the olvet, a ridge under its jaw.",
            marker: "olvet",
            right: [
              "There's a ridge below the jaw, the olvet, which picks up prey.",
              "It finds its food using the olvet.",
              "The olvet is what lets it detect the animals it hunts.",
            ],
            wrong: [
              "The olvet is a disease that makes its fur fall out.",
              "It has no olvet, so it senses prey by smell.",
              "The olvet is the burrow where it lays eggs.",
            ],
          },
          {
            id: "defence",
            description: "Knows how it defends itself",
            reference: "When threatened, it plays dead and leaks a bitter oil.",
            marker: "bitter oil",
            right: [
              "It oozes bitter oil while playing dead.",
              "If something threatens it, it pretends to be dead and gives off an oil that tastes bitter.",
              "It acts like a corpse and secretes a foul-tasting grease.",
            ],
            wrong: [
              "It never plays dead or leaks a bitter oil.",
              "Farmers cook it in bitter oil.",
              "When threatened, it bites hard and leaks a bitter oil.",
            ],
          },
        ],
      },
      {
        id: "life",
        question: "How does a fen skirrel breed?",
        criteria: [
          {
            id: "eggs",
            description: "Knows the size of a clutch",
            reference: "The female lays 23 eggs in a floating nest.",
            marker: "23 eggs",
            right: [
              "A clutch has twenty-three eggs.",
              "She builds a nest that floats and puts 23 eggs in it.",
              "There are 23 of them in each clutch, as I recall.",
            ],
            wrong: [
              "The male steals 23 eggs from herons every spring.",
              "The female lays eggs in a floating nest for 23 eggs or 40 eggs.",
              "The female doesn't lay 23 eggs.",
            ],
          },
          {
            id: "water",
            description: "Knows the condition for hatching",
            reference: "The eggs hatch only if the water stays below 11 degrees.",
            marker: "11 degrees",
            right: [
              "For hatching, the water must not go above 11 degrees.",
              "The water has to be under eleven degrees or they won't hatch.",
              "They need water colder than 11 degrees to hatch.",
            ],
            wrong: [
              "The eggs hatch only if the water stays above 11 degrees.",
              "The nest leans at 11 degrees towards the sun.",
              "The eggs never hatch if the water stays below 11 degrees.",
            ],
          },
        ],
      },
    ],
  },
];
