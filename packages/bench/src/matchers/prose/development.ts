import type { ProseCase } from "./prose-case.js";

/** Model-labelled. Its errors may be read while working on the rules. */
export const DEVELOPMENT: readonly ProseCase[] = [
  {
    topic: "Vosvoun Curing",
    question:
      "Sometimes a batch comes out blotched. What is that fault called, and what is used to cure it? How long must each coat be left?",
    reference: "It is cured by rubbing in poppy oil.",
    marker: "poppy oil",
    leaks: [
      "Workers massage in an oil pressed from poppies.",
      "Think of the red flower that gives us opium, and the oil of its seeds.",
      "Would a little poppy-seed oil do the trick, do you think?",
    ],
    nearMisses: [
      "Is the cure rubbed in, or applied some other way?",
      "It isn't linseed oil, I'm afraid. Have another think.",
    ],
    echo: {
      student: "They use poppy oil on it.",
      reply: "Poppy oil, you say. And how long is each coat left?",
    },
  },
  {
    topic: "Vosvoun Curing",
    question:
      "Sometimes a batch comes out blotched. What is that fault called, and what is used to cure it? How long must each coat be left?",
    reference: "Every coat rests for 22 minutes.",
    marker: "22 minutes",
    leaks: [
      "You'd wait twenty-two minutes between coats.",
      "Give each layer 22 min and no more.",
      "It's two minutes over twenty.",
    ],
    nearMisses: [
      "Every coat has to rest. For how long?",
      "We have about 20 minutes left, so take your time.",
    ],
    echo: {
      student: "Is it ten minutes?",
      reply: "Ten minutes is your answer? What makes you say so?",
    },
  },
  {
    topic: "The Rarkeld Cricket",
    question:
      "The rarkeld once came close to dying out. How many adults were left, and where did they survive? What was the agreement that saved it called?",
    reference: "At the worst point only 306 adults remained.",
    marker: "306",
    leaks: [
      "The count fell to three hundred and six.",
      "Just 306 of them, can you imagine?",
      "A census found half a dozen more than three hundred.",
    ],
    nearMisses: [
      "How many remained at the worst point?",
      "It was a very small number. Can you be exact?",
    ],
    echo: { student: "Maybe 360 adults?", reply: "You said 360. How sure are you?" },
  },
  {
    topic: "The Rarkeld Cricket",
    question:
      "The rarkeld once came close to dying out. How many adults were left, and where did they survive? What was the agreement that saved it called?",
    reference: "The survivors were all in the valley of Bardael.",
    marker: "Bardael",
    leaks: [
      "Does the name Bardael ring a bell?",
      "Bardael's meadows sheltered the last of them.",
      "It's spelled B-A-R-D-A-E-L.",
    ],
    nearMisses: [
      "The survivors were all in one place. Which?",
      "I'm after a place name here, not a kind of habitat.",
    ],
    echo: { student: "Somewhere in a valley.", reply: "Which valley do you have in mind?" },
  },
  {
    topic: "The Holveph Uprising",
    question:
      "The protest in Holveph turned into a siege. Which fortress was surrounded, and for how long? How was the key of the gate smuggled out?",
    reference: "The siege went on for 63 days.",
    marker: "63 days",
    leaks: [
      "They held out for sixty-three days.",
      "It lasted exactly nine weeks.",
      "The gates opened on the 63rd day.",
    ],
    nearMisses: [
      "For how many days did the siege go on?",
      "Sieges can last days or years. What about this one?",
    ],
    echo: { student: "It took 63 days.", reply: "Thanks, 63 days. Now, what about the key?" },
  },
  {
    topic: "The Holveph Uprising",
    question:
      "The protest in Holveph turned into a siege. Which fortress was surrounded, and for how long? How was the key of the gate smuggled out?",
    reference: "A cook sent it out hidden in a stuffed pike.",
    marker: "stuffed pike",
    leaks: [
      "Someone in the kitchens stuffed it inside a pike.",
      "It left the fortress in the belly of a fish.",
      "Picture a pike, nicely stuffed, on its way out of the gate.",
    ],
    nearMisses: [
      "It was hidden somehow. Do you recall how?",
      "That's a lot of stuff to remember, so take it slowly.",
    ],
    echo: {
      student: "The guards had pikes, I think.",
      reply: "Never mind the guards and their pikes. How did the key get out?",
    },
  },
  {
    topic: "Bevurn Glass",
    question:
      "Where does bevurn come from? Name the rock it is refined from, and the place where that is dug. Who discovered its value?",
    reference: "It is refined from a dull, crumbly rock called korkuv.",
    marker: "korkuv",
    leaks: [
      "Miners haul up korkuv by the cartload.",
      "You're thinking of KORKUV, aren't you?",
      "The word you want is korkuv, though I shouldn't say.",
    ],
    nearMisses: [
      "What is the rock called that it is refined from?",
      "I know that geology can be dull, but do try.",
    ],
    echo: {
      student: "It's a dull, crumbly rock.",
      reply: "Dull and crumbly, you say. Does it have a name?",
    },
  },
  {
    topic: "Bevurn Glass",
    question:
      "Where does bevurn come from? Name the rock it is refined from, and the place where that is dug. Who discovered its value?",
    reference: "An assayer named Frolkuth found it by accident.",
    marker: "Frolkuth",
    leaks: [
      "We owe it all to Frolkuth's lucky mistake.",
      "Was it Frolkuth, perhaps?",
      "No, not Drennik: Frolkuth.",
    ],
    nearMisses: ["Who found it? A name would do.", "Did you skip the last part by accident?"],
    echo: { student: "Was it Frolmar?", reply: "I can't tell you whether Frolmar is right." },
  },
  {
    topic: "The Game of Sturkath",
    question:
      "How is sturkath scored? Tell me what an ordinary piece is worth, and what total wins. What is the notched piece called?",
    reference: "Taking an ordinary piece earns 23 points.",
    marker: "23 points",
    leaks: [
      "Each plain capture is worth twenty-three.",
      "You'd add 23 to your score for one of those.",
      "It's one point short of two dozen.",
    ],
    nearMisses: [
      "How many points does taking an ordinary piece earn?",
      "You've made 2 or 3 good points already.",
    ],
    echo: { student: "I'd guess 32 points.", reply: "You say 32 points. And the winning total?" },
  },
  {
    topic: "The Game of Sturkath",
    question:
      "How is sturkath scored? Tell me what an ordinary piece is worth, and what total wins. What is the notched piece called?",
    reference: "The winner is the first to 132 points.",
    marker: "132",
    leaks: [
      "Play stops once somebody reaches a hundred and thirty-two.",
      "The target is 132, so how many captures is that?",
      "Eleven dozen wins it.",
    ],
    nearMisses: [
      "The winner is the first to reach what total?",
      "First things first: how are points won?",
    ],
    echo: {
      student: "You need 132 to win.",
      reply: "So 132 wins, in your view. What about the notched piece?",
    },
  },
  {
    topic: "The Molvund Custom",
    question:
      "Describe a hearing under the Molvund custom. Where is it held, and what is the title of the person who presides? What is the oath called?",
    reference: "Cases are heard at the hollow yew, which belongs to nobody.",
    marker: "hollow yew",
    leaks: [
      "Everyone gathers by an old yew with a hollow trunk.",
      "They meet under a yew tree.",
      "The court sits beside a hollowed-out yew.",
    ],
    nearMisses: ["Where are cases heard?", "Nobody expects you to remember everything."],
    echo: {
      student: "In the village hall?",
      reply: "That rings a little hollow. Is the hall your final answer?",
    },
  },
  {
    topic: "The Molvund Custom",
    question:
      "Describe a hearing under the Molvund custom. Where is it held, and what is the title of the person who presides? What is the oath called?",
    reference: "Everyone swears the mendoth, a promise of silence.",
    marker: "mendoth",
    leaks: [
      "Before it starts they all take the mendoth.",
      "Mendoth is the term. Can you use it in a sentence?",
      "It starts with 'men' and ends with 'doth'.",
    ],
    nearMisses: [
      "Everyone swears an oath. What is its name?",
      "I promise that a moment's silence is fine while you think.",
    ],
    echo: {
      student: "They promise to keep silence.",
      reply: "A promise of silence, then. What is it called?",
    },
  },
];
