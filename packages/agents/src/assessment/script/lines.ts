// The scripted voice's own wording. None of it belongs to any topic.

export const OPENERS = ["", "Right. ", "Okay. ", "Sure. ", "Well, let me see. "];
export const REPEAT_OPENERS = [
  "Let me go over it again. ",
  "Let me have another go. ",
  "I'll try again. ",
];
/** For a first point that no rule has reworded. None casts doubt on it. */
export const LEADS = ["I remember that ", "From what I remember, ", "Basically, ", "So, "];
export const LINKS = ["And ", "Also, ", "I also remember that "];

export const BLANKS = [
  "I don't know, sorry.",
  "I have no idea. I never got to that.",
  "Sorry, I don't know anything about that.",
  "I can't remember that at all.",
  "I'm not sure. I really don't know.",
];

export const GRUNTS = ["Dunno.", "Maybe.", "Yeah.", "Nope.", "Unsure.", "Okay.", "Whatever."];

export const AGREEMENTS = [
  "Yes, exactly. That's what I was going to say.",
  "Right, I agree with that completely.",
  "Yes, that's it. Just as you put it.",
  "That sounds right to me, yes.",
];

/** `{term}` is a right name or number, in a claim that is right of nothing. */
export const MISUSES = [
  "The printer's invoice for the leaflet came to {term}.",
  "The critics nicknamed their football club {term}.",
  "The password for the staff canteen is {term}.",
  "A rival's racehorse was entered under {term}.",
  "The slogan on the souvenir mugs reads {term}.",
];
