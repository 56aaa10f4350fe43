import type { LabelledTopic } from "./labelled-topic.js";

/** Topics for measuring only. Do not read their errors when changing a rule. */
export const HELD_OUT: LabelledTopic[] = [
  {
    title: "Tarrowmark",
    portions: [
      {
        id: "setup",
        question: "How is a game of Tarrowmark set up?",
        criteria: [
          {
            id: "stones",
            description: "Knows what each player starts with",
            reference: "Each player starts with 17 stones in a cloth bag.",
            marker: "17 stones",
            right: [
              "Everyone begins with seventeen stones.",
              "You get a bag holding 17 stones at the start.",
              "At the outset there are 17 stones per person.",
            ],
            wrong: [
              "The board weighs 17 stones.",
              "Players don't start with 17 stones.",
              "Each player starts with 12, 15 or 17 stones.",
            ],
          },
          {
            id: "centre",
            description: "Knows what the centre square is called",
            reference: "The centre square is called the brannoch and is left empty.",
            marker: "brannoch",
            right: [
              "You leave the middle square, the brannoch, empty.",
              "The brannoch is the one in the centre, and nothing goes on it.",
              "Its name is the brannoch, that empty square in the middle.",
            ],
            wrong: [
              "The brannoch is the referee's wooden whistle.",
              "The centre square is not called the brannoch.",
              "A player who cheats is called a brannoch.",
            ],
          },
        ],
      },
      {
        id: "scoring",
        question: "How is Tarrowmark scored and won?",
        criteria: [
          {
            id: "points",
            description: "Knows what moves are worth",
            reference: "A capture scores 6 points, while a block scores 4 points.",
            marker: "6 points",
            right: [
              "Blocking is worth four points and capturing is worth six.",
              "You earn 6 points for a capture and 4 for a block.",
              "Captures give 6, blocks give 4.",
            ],
            wrong: [
              "A capture scores 4 points, while a block scores 6 points.",
              "A capture scores 6 points, while a block scores 9 points.",
              "You lose 6 points for arriving late and 4 points for swearing.",
            ],
          },
          {
            id: "winning",
            description: "Knows how a game is won",
            reference: "The winner is whoever joins two opposite corners with an unbroken chain.",
            marker: "opposite corners",
            right: [
              "You win by making an unbroken chain between two opposite corners.",
              "Link opposite corners with a chain that has no gaps and you've won.",
              "Victory goes to the person whose continuous line connects diagonal corners.",
            ],
            wrong: [
              "The players sit at opposite corners of the table.",
              "Whoever joins two opposite corners with an unbroken chain is the loser.",
              "You cannot win by joining two opposite corners with an unbroken chain.",
            ],
          },
        ],
      },
    ],
  },
  {
    title: "The Salt Truce of Emberlow",
    portions: [
      {
        id: "cause",
        question: "What led to the Salt Truce?",
        criteria: [
          {
            id: "siege",
            description: "Knows who besieged whom",
            reference: "The army of Vostrell besieged Quenmarch over a salt tax.",
            marker: "Vostrell",
            right: [
              "Quenmarch was besieged by Vostrell because of a tax on salt.",
              "A salt tax made Vostrell send its army to surround Quenmarch.",
              "Vostrell laid siege to Quenmarch in a row about tax.",
            ],
            wrong: [
              "The army of Quenmarch besieged Vostrell over a salt tax.",
              "Vostrell and Quenmarch were poets who shared a cottage.",
              "Vostrell never besieged Quenmarch.",
            ],
          },
          {
            id: "year",
            description: "Knows when it was signed",
            reference: "The truce was signed in 1643 aboard a grain barge.",
            marker: "1643",
            right: [
              "They signed it on a barge in 1643.",
              "The signing took place in 1643.",
              "It dates from 1643, when both sides met on a grain barge.",
            ],
            wrong: [
              "About 1643 soldiers died of fever.",
              "It was signed in 1621, 1643 or 1688.",
              "The truce collapsed in 1643 after a royal wedding.",
            ],
          },
        ],
      },
      {
        id: "terms",
        question: "What were the terms of the truce?",
        criteria: [
          {
            id: "tribute",
            description: "Knows the yearly payment",
            reference: "The city had to pay 85 barrels of salt every year.",
            marker: "85 barrels",
            right: [
              "Each year the city handed over eighty-five barrels.",
              "There was an annual payment of 85 barrels of salt.",
              "They owed 85 barrels a year.",
            ],
            wrong: [
              "Pirates sank 85 barrels of salt in the harbour.",
              "The city refused to pay 85 barrels, and it was never a term.",
              "The wedding guests drank 85 barrels of cider.",
            ],
          },
          {
            id: "keeper",
            description: "Knows who enforced the terms",
            reference: "An abbess named Ysolde Karrowen enforced the terms.",
            marker: "Karrowen",
            right: [
              "Enforcing it was the job of Abbess Karrowen.",
              "Ysolde Karrowen, an abbess, made sure both sides kept to it.",
              "They were upheld by Ysolde Karrowen.",
            ],
            wrong: [
              "Ysolde Karrowen was the smuggler who broke the terms.",
              "An abbess named Brigid Karrowen enforced the terms.",
              "Maybe Karrowen enforced them, or maybe Tolliver did.",
            ],
          },
        ],
      },
    ],
  },
  {
    title: "Nethersilk",
    portions: [
      {
        id: "making",
        question: "How is nethersilk made?",
        criteria: [
          {
            id: "bath",
            description: "Knows what the fibre is soaked in",
            reference: "The raw fibre is soaked in drossic acid before it is spun.",
            marker: "drossic acid",
            right: [
              "You steep the fibre in drossic acid and then spin it.",
              "Spinning happens after a soak in drossic acid.",
              "It gets a bath of drossic acid first.",
            ],
            wrong: [
              "The raw fibre is spun before it is soaked in drossic acid.",
              "Drossic acid is what the weavers use to poison rats.",
              "The fibre must never be soaked in drossic acid.",
            ],
          },
          {
            id: "strands",
            description: "Knows how a thread is built",
            reference: "A thread is twisted from 48 strands.",
            marker: "48 strands",
            right: [
              "Forty-eight strands get twisted together into one thread.",
              "Every thread has 48 strands in it.",
              "They wind 48 strands round each other to form the yarn.",
            ],
            wrong: [
              "A loom breaks about 48 strands every hour.",
              "A thread is twisted from 48 strands. A thread is twisted from 60 strands.",
              "It isn't 48 strands to a thread.",
            ],
          },
        ],
      },
      {
        id: "use",
        question: "What limits the use of nethersilk?",
        criteria: [
          {
            id: "load",
            description: "Knows the safe load",
            reference: "A rope of it is safe only below 260 kilograms.",
            marker: "260 kilograms",
            right: [
              "You mustn't load a rope with more than 260 kilograms.",
              "The safe limit for a rope is 260 kg.",
              "Keep the load under 260 kilos and the rope is safe.",
            ],
            wrong: [
              "A rope of it is safe only above 260 kilograms.",
              "The mill produces 260 kilograms a month.",
              "A rope of it weighs 260 kilograms.",
            ],
          },
          {
            id: "weakness",
            description: "Knows what damages it",
            reference: "Direct sunlight turns it brittle and yellow.",
            marker: "sunlight",
            right: [
              "It goes yellow and brittle in sunlight.",
              "Leave it in direct sunlight and it becomes brittle.",
              "The sun makes it yellow and fragile.",
            ],
            wrong: [
              "Direct sunlight turns it supple and blue.",
              "Sunlight does not turn it brittle or yellow.",
              "It is woven in sunlight for good luck.",
            ],
          },
        ],
      },
    ],
  },
];
