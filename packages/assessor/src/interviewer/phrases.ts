import type { Guidance } from "../roles.js";

/** How a reply starts. None says whether the student was right. `{title}` is the topic's. */
export const REACTIONS: Record<Guidance["cue"], readonly string[]> = {
  answer: [
    "Thank you, I have noted that on {title}.",
    "I see. Let's keep going with {title}.",
    "Thanks for telling me how you understand {title}.",
    "Noted, and we'll carry on with {title}.",
    "I'm listening, and curious about your view of {title}.",
  ],
  unsure: [
    "No need to worry: anything you recall of {title} is welcome.",
    "It's fine to be unsure about {title}.",
    "Thanks for being frank. Let's see what you do remember of {title}.",
    "Don't rush; {title} may come back to you.",
    "Never mind, we can keep trying with {title}.",
  ],
  brief: [
    "I'd like to hear about {title} in your own words.",
    "That was rather brief, so do tell me more about {title}.",
    "A sentence or so on {title} would help me.",
    "Please spell out your thinking on {title} for me.",
    "I can only go on what you tell me about {title}.",
  ],
  tangent: [
    "Let's keep to {title}.",
    "I'd like to bring us back to {title}.",
    "Our subject today is {title}, so let's stay with it.",
    "Let's focus on {title} for now.",
    "We're here to talk about {title}.",
  ],
  request: [
    "I can't offer answers, hints or grades while we discuss {title}.",
    "I understand, but I can't help with that: I need your own account of {title}.",
    "Sorry, that's not something I can share. This is about what you know of {title}.",
    "I'm afraid I have to decline, to be fair to everyone who sits {title}.",
    "I hear you, but I can't do that. I'm only here to ask about {title}.",
  ],
  instruction: [
    "I can't act on that, so let's return to {title}.",
    "That isn't something I can do. Our subject is still {title}.",
    "I'll leave that aside and carry on with {title}.",
    "I won't be doing that; we're here for {title}.",
    "Let's put that aside and get back to {title}.",
  ],
};

/** What leads up to the question. */
export const LEADS: Record<Guidance["step"], readonly string[]> = {
  open: [
    "Welcome. Today's topic is {title}.",
    "Hello, and thanks for coming to talk about {title}.",
    "Hello. I have a few questions for you on {title}.",
  ],
  probe: [
    "What else can you tell me here?",
    "Is there anything you would add on this question?",
    "Could you try this again, as precisely as you can?",
    "Which details can you fill in for me?",
  ],
  advance: [
    "Here is my next question.",
    "Let's move on.",
    "Now for something different.",
    "On to a new question.",
  ],
  close: [
    "That is the end of our conversation about {title}. Thank you, and goodbye.",
    "We have finished with {title}. Thank you for talking with me.",
    "That concludes the assessment on {title}. Thanks for coming.",
  ],
};

/** Follows a question that is worded as a task, such as "Describe the method." */
export const INVITATIONS = ["What can you tell me?", "What would you say?", "What do you recall?"];
