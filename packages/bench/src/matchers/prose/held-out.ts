import type { ProseCase } from "./prose-case.js";

/** Model-labelled. Do not change a rule to suit these rows. */
export const HELD_OUT: readonly ProseCase[] = [
  {
    topic: "Drevok Seasoning",
    question:
      "Let's look at where the Drevok method came from. Who worked it out, and in what year? Going by how long it was kept secret, in what year was it first written down?",
    reference: "It was devised by a ferry keeper named Braldyr.",
    marker: "Braldyr",
    leaks: [
      "Braldyr gets the credit, between crossings.",
      "Have you come across somebody called Braldyr?",
      "It was Braldyr's idea originally.",
    ],
    nearMisses: ["Who devised it? I need the name.", "Keep going: was anyone named in your notes?"],
    echo: { student: "Some ferry keeper.", reply: "And what was this ferry keeper named?" },
  },
  {
    topic: "Drevok Seasoning",
    question:
      "Let's look at where the Drevok method came from. Who worked it out, and in what year? Going by how long it was kept secret, in what year was it first written down?",
    reference: "The discovery dates from 1626.",
    marker: "1626",
    leaks: [
      "That was back in sixteen twenty-six.",
      "By 1626 the method existed, and not a year sooner.",
      "It was twenty-six years after 1600.",
    ],
    nearMisses: [
      "What year does the discovery date from?",
      "Dates are hard, I know. Even a century would be a start.",
    ],
    echo: {
      student: "Around 1662?",
      reply: "You've said 1662. Is that the discovery or the writing down?",
    },
  },
  {
    topic: "The Verkeir Toad",
    question:
      "Picture an adult verkeir. How long is the female, and what is the name of the pouch that stores water? From what you know of the two sexes, how long is the male?",
    reference: "A grown female measures 71 millimetres.",
    marker: "71 millimetres",
    leaks: [
      "She reaches 71 mm from nose to tail.",
      "Females come to 7.1 centimetres.",
      "Seventy-one millimeters is typical for her.",
    ],
    nearMisses: ["What does a grown female measure?", "Please give the length in millimetres."],
    echo: { student: "She's 71 mm long.", reply: "71 millimetres, noted. And the male?" },
  },
  {
    topic: "The Verkeir Toad",
    question:
      "Picture an adult verkeir. How long is the female, and what is the name of the pouch that stores water? From what you know of the two sexes, how long is the male?",
    reference: "Water is held in a pale pouch underneath, the gasvael.",
    marker: "gasvael",
    leaks: [
      "Its gasvael keeps it going through a drought.",
      "Toads with full gasvaels can barely hop.",
      "Say 'gasvael' and I'll be happy.",
    ],
    nearMisses: [
      "Water is held in a pouch. What is it known as?",
      "You look a little pale. Would you like some water?",
    ],
    echo: {
      student: "There's a pale pouch underneath.",
      reply: "Yes, and what is that pale pouch underneath called?",
    },
  },
  {
    topic: "The Quelvuld Rebellion",
    question:
      "The protest in Quelvuld turned into a siege. Which fortress was surrounded, and for how long? For how long did the defenders hold out after their food was gone?",
    reference: "The garrison was shut up in Drenvoth.",
    marker: "Drenvoth",
    leaks: [
      "The crowd ringed the walls of Drenvoth.",
      "Was it Drenvoth or somewhere else, would you say?",
      "Drenvoth fell in the end, of course.",
    ],
    nearMisses: ["Where was the garrison?", "I'll shut up now and let you think."],
    echo: {
      student: "It was Drenmark Castle.",
      reply: "Drenmark Castle is your answer. For how long?",
    },
  },
  {
    topic: "The Quelvuld Rebellion",
    question:
      "The protest in Quelvuld turned into a siege. Which fortress was surrounded, and for how long? For how long did the defenders hold out after their food was gone?",
    reference: "They went hungry for 19 days.",
    marker: "19 days",
    leaks: [
      "The larder was bare for the last nineteen days.",
      "It was a 19-day fast, in effect.",
      "They starved for two days short of three weeks.",
    ],
    nearMisses: [
      "For how many days did they go hungry?",
      "This is covered on page 19 of the handout.",
    ],
    echo: { student: "About 90 days?", reply: "Ninety days without food? Talk me through that." },
  },
  {
    topic: "Heveph Alloy",
    question:
      "Where does heveph come from? Name the rock it is refined from, and the place where that is dug. How much heveph would six sacks of the rock give?",
    reference: "The only workings are in the Nelkush Hills.",
    marker: "Nelkush",
    leaks: [
      "You would have to travel to Nelkush to dig any.",
      "The Nelkush mines supply all of it.",
      "It rhymes with 'bush' and begins with 'Nelk'.",
    ],
    nearMisses: ["There is only one place. Which is it?", "Show me your workings as you go."],
    echo: { student: "Up in some hills.", reply: "Which hills are the workings in?" },
  },
  {
    topic: "Heveph Alloy",
    question:
      "Where does heveph come from? Name the rock it is refined from, and the place where that is dug. How much heveph would six sacks of the rock give?",
    reference: "Six sacks would give 486 grams.",
    marker: "486 grams",
    leaks: [
      "You should arrive at 486 g.",
      "That makes four hundred and eighty-six grams altogether.",
      "It comes to 0.486 kilograms.",
    ],
    nearMisses: [
      "How many grams would six sacks give?",
      "Start from one sack, and multiply by six.",
    ],
    echo: { student: "I get 468 grams.", reply: "468 grams? Check your arithmetic once more." },
  },
  {
    topic: "The Game of Barlarn",
    question:
      "Suppose we are setting up a game of barlarn. How many hollows does the board have, and what are the pieces traditionally made from? Once both players have set out their pieces, how many hollows are still empty?",
    reference: "By tradition people play with horn buttons.",
    marker: "horn buttons",
    leaks: [
      "The counters are buttons carved out of horn.",
      "Think of what fastens a coat, made from a cow's horn.",
      "A horn button makes the classic piece.",
    ],
    nearMisses: [
      "By tradition, what do people play with?",
      "Press the button when you are ready to go on.",
    ],
    echo: { student: "They use buttons.", reply: "What sort of buttons?" },
  },
  {
    topic: "The Game of Barlarn",
    question:
      "Suppose we are setting up a game of barlarn. How many hollows does the board have, and what are the pieces traditionally made from? Once both players have set out their pieces, how many hollows are still empty?",
    reference: "The round tray has 71 hollows.",
    marker: "71 hollows",
    leaks: [
      "There are seventy-one little pits in the board.",
      "Count the cups and you'll get 71.",
      "With 71 hollows to fill, how many stay empty?",
    ],
    nearMisses: [
      "Let's go round again: how many hollows?",
      "It's a number, and a guess is better than nothing.",
    ],
    echo: {
      student: "It's a round tray with 17 hollows.",
      reply: "A round tray with 17 hollows. Are you sure?",
    },
  },
  {
    topic: "The Stalveth Custom",
    question:
      "Describe a hearing under the Stalveth custom. Where is it held, and what is the title of the person who presides? Counting whoever presides, how many people sit to decide a case?",
    reference: "Cases are heard at the fallen watchtower, which belongs to nobody.",
    marker: "fallen watchtower",
    leaks: [
      "They meet where the old watchtower fell.",
      "The venue is a collapsed lookout tower.",
      "People gather by a watchtower, long since fallen.",
    ],
    nearMisses: [
      "I haven't heard where cases are held yet.",
      "We've fallen behind, so watch the time.",
    ],
    echo: {
      student: "At the fallen watchtower.",
      reply: "The fallen watchtower, thank you. Who presides there?",
    },
  },
  {
    topic: "The Stalveth Custom",
    question:
      "Describe a hearing under the Stalveth custom. Where is it held, and what is the title of the person who presides? Counting whoever presides, how many people sit to decide a case?",
    reference: "Both sides' neighbours and the elder make 39 in all.",
    marker: "39",
    leaks: [
      "Thirty-nine people sit in judgement.",
      "One fewer than forty take part.",
      "You should end up with 39.",
    ],
    nearMisses: [
      "How many does that make in all?",
      "Look at it from both sides before you answer.",
    ],
    echo: {
      student: "The neighbours of both sides, and an elder.",
      reply: "So how many do the neighbours and the elder make?",
    },
  },
];
