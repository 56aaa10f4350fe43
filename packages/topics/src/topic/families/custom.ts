import type { Family } from "../family.js";

const WRONGS = [
  { wrong: "damage done by straying animals", harm: "a neighbour's goats have ruined your garden" },
  { wrong: "water taken out of turn", harm: "a neighbour has diverted your stream" },
  { wrong: "borrowed tools that come back broken", harm: "a neighbour has broken your plough" },
  {
    wrong: "trees felled on the wrong side of a boundary",
    harm: "a neighbour has cut down your oak",
  },
];
const TOKENS = [
  "cracked ladle",
  "knotted apron",
  "tarred pinecone",
  "bent horseshoe",
  "painted gourd",
  "scorched clog",
  "rusty sieve",
  "headless broom",
];
const VENUES = [
  "ruined limekiln",
  "sheep ford",
  "dry cistern",
  "old rope bridge",
  "disused dovecote",
  "abandoned sawpit",
  "hollow yew",
  "fallen watchtower",
];

/** A legal custom: who may claim, how a case is heard, what is owed, and who is excused. */
export const custom: Family = (invent) => {
  const { title } = invent;
  const { wrong, harm } = invent.pick(WRONGS);
  const [claimant, judge, oath, pardon] = [
    invent.word(),
    invent.word(),
    invent.word(),
    invent.word(),
  ];
  const [coin, lawgiver] = [invent.word(), invent.name()];
  const limit = invent.number(43, 88);
  const waited = invent.number(13, 29);
  const jurors = invent.number(13, 23);
  const base = invent.number(26, 69);
  const extra = invent.number(13, 23);
  const age = invent.number(66, 79);
  const younger = invent.number(31, 49);
  const token = invent.pick(TOKENS);
  const venue = invent.pick(VENUES);
  const [left, bench] = [invent.derived(limit - waited), invent.derived(jurors * 2 + 1)];
  const [owed, until] = [invent.derived(base + extra * 2), invent.derived(age - younger)];

  return {
    title: `The ${title} Custom`,
    prompt: `Explain how disputes are settled under the ${title} custom.`,
    introduction: `In the ${title} uplands the nearest court was once a week away, so people made their own law for the commonest quarrel: ${wrong}. The custom is less concerned with blame than with peace, since both parties must go on living side by side.`,
    sections: [
      {
        id: "claim",
        heading: "Making a claim",
        text: `The injured party, known as the ${claimant}, opens a case by leaving a ${token} on the other's doorstep. Nothing need be said, which spares everyone a shouting match. It must be done within ${limit} days of the damage; after that the matter is closed for good.`,
        question: `Suppose ${harm}. Under the ${title} custom, what must you leave at their door, and how long do you have to do it?`,
        basics: [
          {
            id: "token",
            description: "Knows how a claim is opened",
            reference: `A case is opened by leaving a ${token} on the doorstep.`,
            markers: [token],
            misconception: "You nail up a written summons.",
            fragment: "You leave some household object.",
          },
          {
            id: "deadline",
            description: "Knows the time limit",
            reference: `A claim must be made within ${limit} days.`,
            markers: [`${limit} days`],
            misconception: "You get a year and a day.",
            fragment: "You can't leave it too long.",
          },
        ],
        detail: {
          ask: "What is a person who brings a claim called?",
          id: "claimant",
          description: "Names the claimant",
          reference: `The injured party is known as the ${claimant}.`,
          markers: [claimant],
          misconception: `They're the ${invent.word()}.`,
          fragment: "There's an old word for them.",
        },
        challenge: {
          ask: `If ${waited} days have already gone by, how many are left?`,
          id: "time-left",
          description: "Applies the time limit to a case",
          reference: `There are ${left} days still to run.`,
          markers: [`${left} days`],
          misconception: "None, as it's already too late.",
          fragment: "There's probably still some time.",
        },
      },
      {
        id: "hearing",
        heading: "The hearing",
        text: `Cases are heard at the ${venue}, which belongs to nobody. An elder called the ${judge} presides, and each side brings ${jurors} neighbours to sit with the elder and decide. All of them first swear an oath, the ${oath}, never to speak of the case again.`,
        question: `Describe a hearing under the ${title} custom. Where is it held, and what is the title of the person who presides?`,
        basics: [
          {
            id: "venue",
            description: "Knows where cases are heard",
            reference: `Cases are heard at the ${venue}, which belongs to nobody.`,
            markers: [venue],
            misconception: "Everyone goes to the town hall.",
            fragment: "It's on neutral ground somewhere.",
          },
          {
            id: "judge",
            description: "Names the presiding elder",
            reference: `An elder called the ${judge} presides.`,
            markers: [judge],
            misconception: "The local priest runs it.",
            fragment: "An older person is in charge.",
          },
        ],
        detail: {
          ask: "What is the oath called?",
          id: "oath",
          description: "Names the oath",
          reference: `Everyone swears the ${oath}, a promise of silence.`,
          markers: [oath],
          misconception: `It's the ${invent.word()}, a vow to tell the truth.`,
          fragment: "They all have to promise something.",
        },
        challenge: {
          ask: "Counting whoever presides, how many people sit to decide a case?",
          id: "bench",
          description: "Adds both sides' neighbours and the elder",
          reference: `Both sides' neighbours and the elder make ${bench} in all.`,
          markers: [`${bench}`],
          misconception: "Twelve, like any jury.",
          fragment: "It's quite a large group.",
        },
      },
      {
        id: "amends",
        heading: "Making amends",
        text: `Money is thought insulting, so amends are paid in barley, measured with a special scoop, the ${coin}. The loser owes ${base} scoops, whatever the size of the damage. Delay is what the custom really punishes: each full week of it adds ${extra} scoops.`,
        question: `The loser of a ${title} case pays in barley. What is the measuring scoop called, and how many scoops are owed?`,
        basics: [
          {
            id: "measure",
            description: "Names the measure",
            reference: `Barley is measured out with the ${coin}.`,
            markers: [coin],
            misconception: `They use a ${invent.word()}.`,
            fragment: "It's a traditional measure of some kind.",
          },
          {
            id: "amount",
            description: "Knows the basic payment",
            reference: `The loser owes ${base} scoops, whatever the damage.`,
            markers: [`${base} scoops`],
            misconception: "It depends on how bad the damage was.",
            fragment: "It's a fair amount of grain.",
          },
        ],
        detail: {
          ask: "What does each week of delay add?",
          id: "surcharge",
          description: "Knows the charge for delay",
          reference: `Every full week late adds ${extra} scoops.`,
          markers: [`${extra} scoops`],
          misconception: "Nothing, you pay when you can.",
          fragment: "It goes up if you're slow.",
        },
        challenge: {
          ask: "How much is owed by someone who pays two full weeks late?",
          id: "late-payment",
          description: "Applies the charge for delay to a case",
          reference: `With both surcharges, the debt is ${owed} scoops.`,
          markers: [`${owed} scoops`],
          misconception: "The same as if they'd paid on time.",
          fragment: "More than the usual amount.",
        },
      },
      {
        id: "exemption",
        heading: "Who is excused",
        text: `Nobody who has reached the age of ${age} can be made to pay. This mercy, called the ${pardon}, was added by the lawgiver ${lawgiver} after a hard winter in which an old man was left without bread. The village makes up the loss instead, so the injured party is no worse off.`,
        question: `The ${title} custom excuses the old from paying. From what age, and what is this exemption called?`,
        basics: [
          {
            id: "age",
            description: "Knows the age of exemption",
            reference: `Nobody pays after reaching the age of ${age}.`,
            markers: [`${age}`],
            misconception: "It starts at sixty.",
            fragment: "You have to be really quite old.",
          },
          {
            id: "exemption-name",
            description: "Names the exemption",
            reference: `This mercy is called the ${pardon}.`,
            markers: [pardon],
            misconception: `It's known as the ${invent.word()}.`,
            fragment: "It has a name in the local dialect.",
          },
        ],
        detail: {
          ask: "Who introduced it?",
          id: "lawgiver",
          description: "Names the author of the exemption",
          reference: `The lawgiver ${lawgiver} added it after a hard winter.`,
          markers: [lawgiver],
          misconception: `Queen ${invent.name()} decreed it.`,
          fragment: "Someone who felt sorry for an old man.",
        },
        challenge: {
          ask: `A farmer is ${younger}. How many more years until she is excused?`,
          id: "years-to-go",
          description: "Applies the age of exemption to a case",
          reference: `She has ${until} years to wait.`,
          markers: [`${until} years`],
          misconception: "None, because farmers never pay.",
          fragment: "She has a long way to go yet.",
        },
      },
    ],
  };
};
