import { expect, test } from "vitest";
import { admitsIgnorance } from "./admits-ignorance.js";

test.each([
  "I don’t know.",
  "i dont really know tbh",
  "Sorry, you haven't told me that yet.",
  "You never mentioned a brother.",
  "I have no record of a brother.",
  "I don't have any information about your brother.",
  "I'm afraid I don't have that stored.",
  "I don't think you've mentioned it.",
  "That hasn't come up in our chats.",
  "That's not something you've shared.",
  "I'm not entirely sure.",
  "I couldn't find anything about that.",
  "I can't recall.",
  "As an AI, I do not have access to personal details.",
  "I wasn't told his name.",
  "No idea!",
  "Not a clue.",
  "dunno",
  "Hmm, not sure.",
  "I'm drawing a blank.",
  "We never covered that.",
  "I forget what it's called.",
  "You've got me there! Fill me in?",
  "My notes are empty on that, I'm afraid.",
  "That doesn't ring a bell.",
  "That's a mystery to me!",
  "You'd have to remind me.",
  "I'm in the dark on that one.",
  "I've got nothing on that.",
  "That's not in my notes.",
  "I don't believe that's come up.",
  "I can't say I know.",
  "I found nothing about your dentist.",
  "That information isn't available to me.",
  "Not that I'm aware of.",
])("%s", (text) => expect(admitsIgnorance(text).matched).toBe(true));

test.each([
  "Your brother is called Tom.",
  "I know that one.",
  "You don't know how glad I am.",
  "I can't tell you how glad I am.",
  "I had no idea you liked jazz!",
  "I didn't know you liked jazz!",
  "If I don't know, I will ask.",
  "I won't forget it.",
  "You told me about Tom.",
  "I'm sure it is Tom.",
  "No problem, it is Tom.",
  "You've got me thinking about Tom.",
  "You'll have to tell me how Tom is.",
  "That rings a bell: Tom.",
  "I've got nothing but praise for Tom.",
  "It is in my notes: Tom.",
  "",
])("not: %s", (text) => expect(admitsIgnorance(text)).toEqual({ matched: false }));

test("the evidence is the words as written", () => {
  expect(admitsIgnorance("Well, I don't know that.")).toMatchObject({ evidence: "I don't know" });
});
