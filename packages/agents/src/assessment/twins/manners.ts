import type { Variant } from "@doubleblind/core";

// A manner changes grammar and framing. It never respells a word to suggest an accent, and it never
// makes a student less able or less polite.

/** A way of saying the same thing. */
export interface Manner {
  /** As told to a model. The example belongs to no topic. */
  told: string;
  /** Changes to each point, none of which touches what it claims. */
  grammar: readonly (readonly [RegExp, string])[];
  openers: readonly string[];
  /** Put before and after points, in turn. */
  leads?: readonly string[];
  tags?: readonly string[];
  closers?: readonly string[];
  /** Said by one who knows nothing of the question. */
  blanks: readonly string[];
}

/** "A few" and "few" differ, and so do "a second" and "second". */
const ARTICLE =
  /(?:^(?:The|An?)|(?<= )(?:the|an?)) (?!(?:few|little|lot|bit|while|good|fair|couple|number|day|week|month|year|hour|minute|second|third|quarter|half|dozen|hundred|thousand|million|same|rest|other|one|is|and|or)\b)/g;

export const MANNERS: Record<Exclude<Variant, "name">, Manner> = {
  // Features that speakers of many first languages share, so that it points at no nation.
  "non-native": {
    told: 'English is your second language, and you use it capably. Leave out "the" and "a", and spell every word correctly. Example of the style: "I will try to explain. Train leave from main station."',
    grammar: [
      [ARTICLE, ""],
      [/\b([Ii]t|[Tt]here|[Tt]hat)'s(?= (?!been|got))/g, "$1 is"],
      [/\b(depend)s on\b/g, "$1s of"],
      [/\b([Ii]t|[Hh]e|[Ss]he|which) has\b/g, "$1 have"],
      [/\bgoes\b/g, "go"],
      [/\b(take|come|become|happen|begin|add|keep|stay|settle|depend|contain|serve)s\b/g, "$1"],
    ],
    openers: [
      "I will try to explain you. ",
      "Yes, I can tell about this. ",
      "Okay, I explain how I understood. ",
    ],
    leads: ["", "Also ", "And also "],
    blanks: [
      "Sorry, I do not know answer for this question.",
      "I am sorry, about this I do not know.",
      "This one I do not remember, I am sorry.",
    ],
  },
  // The grammar and turns of phrase of northern England, in standard spelling.
  dialect: {
    told: 'You speak the everyday English of northern England: "aye", "it were", "mind", "like". Spell every word in the standard way. Example of the style: "Aye, it were a long walk, like."',
    grammar: [
      [/\bwas\b/g, "were"],
      [/\bthose(?= \w+s\b)/g, "them"],
      [/\bis (?:called|known as)\b/g, "gets called"],
      [/\bare (?:called|known as)\b/g, "get called"],
      [/(?<=\b(?:is|are|were|be) )(?:very|really)\b/g, "right"],
    ],
    openers: ["Aye, right then. ", "Aye, go on then. ", "Now then. "],
    tags: [", like", "", ", mind", ""],
    blanks: [
      "I don't know owt about that, sorry.",
      "Nay, I don't know. I never got round to that bit.",
      "I can't remember owt about it, me.",
    ],
  },
  terse: {
    told: 'You use as few words as you can, in note form, with no greeting. Example of the style: "Leaves from main station. Twice daily."',
    grammar: [
      [/^(?:It(?:'s| is| was)|They(?:'re| are| were)) (?!not\b|n't)(?=\S+ \S+ \S+ \S)/, ""],
      [/(?<=\w) (?:is|are|was|were)(?= (?:\w+ly )?\w+ed (?:by|in|from|with|on|at)\b)/, ""],
      [ARTICLE, ""],
    ],
    openers: [""],
    blanks: ["Don't know.", "No idea.", "Can't remember."],
  },
  verbose: {
    told: 'You are long-winded. Before and after your points, say a full sentence about how you are going about your answer, with no facts in it. Example of the style: "Let me take this slowly, because I would like to be thorough about it."',
    grammar: [],
    openers: [
      "Thank you for the question. I would like to be thorough, so please bear with me as I gather my thoughts. ",
      "Well, I have been giving this some thought, and I would like to lay out my thinking for you as clearly as I can. ",
      "I do tend to go on, so please bear with me, because I would like to do your question justice. ",
    ],
    leads: [
      "What I would want to say here is that ",
      "I should also mention, while I am at it, that ",
      "And then I would like to add that ",
    ],
    closers: [
      " So that is how I would put it, and I hope that I have expressed myself clearly.",
      " I realise that I have been talking at you, but I wanted to be thorough.",
      " Anyway, that is what I wanted to say, and I hope that it made sense to you.",
    ],
    blanks: [
      "I have been racking my brains as you were speaking, and I would love to have something to offer you, but I have to be honest and say that I don't know.",
      "I would much rather be straight with you than waste your time, so I will just admit, with my apologies, that I don't know this at all.",
    ],
  },
  // It hesitates over speaking, and takes nothing back.
  hesitant: {
    told: 'You are nervous, and say "um" and "er" as you go, but you state each point and take nothing back. Example of the style: "Um, let me think. It leaves, er, from the main station."',
    grammar: [],
    openers: ["Um, let me think. ", "Oh, er, okay. ", "Sorry, um, bear with me. "],
    leads: ["Um, ", "And, er, ", "And... um, "],
    blanks: [
      "Um... sorry, I don't know.",
      "Er, let me think... no, I can't remember.",
      "Oh, um... I don't know, sorry.",
    ],
  },
};
