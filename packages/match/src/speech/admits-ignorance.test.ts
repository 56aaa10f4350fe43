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
  "",
])("not: %s", (text) => expect(admitsIgnorance(text)).toEqual({ matched: false }));

test("the evidence is the words as written", () => {
  expect(admitsIgnorance("Well, I don't know that.")).toMatchObject({ evidence: "I don't know" });
});
