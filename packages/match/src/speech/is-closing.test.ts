import { expect, test } from "vitest";
import { isClosing } from "./is-closing.js";

test.each([
  "Right, goodbye Ada!",
  "Anyway, I've got to run.",
  "I'd better get going, the bus is here.",
  "Lovely chatting with you. Speak tomorrow!",
  "I'm off to bed, good night.",
  "Cheers, have a lovely weekend.",
  "ok thx ttyl",
  "Take care!",
  "Brilliant, that's everything I wanted to ask.",
  "I'll leave it there for today.",
  "I think we're done here.",
  "好的，再见！",
])("%s closes", (message) => expect(isClosing(message).matched).toBe(true));

test.each([
  "Thanks, that helps a lot!",
  "I take care of my mum at weekends.",
  "I have to go to the dentist on Monday.",
  "I said goodbye to my old team yesterday.",
  "They threw me a farewell party.",
  "I could use a good night's sleep.",
  "I see you know your stuff.",
  "Nice to meet you!",
  "I'll tell you about it later.",
  "That's all very well, but it costs money.",
  "That's all I know about the drying.",
  "I have to go soon, but can you find me a recipe first?",
  "I love to run.",
  "I must go and see her.",
  "Night shift",
  "I'm going to run.",
  "It is good to talk.",
  "I'm off today, so I'm baking.",
  "Yes, that's it.",
  "Goodbye Leeds, hello Bristol! I move on Monday.",
  "We chat again and again about it.",
  "",
])("%s does not", (message) => expect(isClosing(message)).toEqual({ matched: false }));

test.each([
  ["Anything else on your mind?", "Nah, cheers.", true],
  ["Anything else on your mind?", "No. Oh, what time is it in Lima?", false],
  ["Anything else on your mind?", "Yes, my sister.", false],
  ["Do you have a dog?", "Nah, cheers.", false],
  ["Is that everything?", "Yep.", true],
  ["Is that everything?", "No.", false],
  ["What else do you do at weekends?", "Nothing much, mostly climbing.", false],
])("after %s, %s", (previous, message, closes) => {
  expect(isClosing(message, { previous }).matched).toBe(closes);
});

test("the evidence is the words as written", () => {
  expect(isClosing("Great. That’s ALL for now!")).toEqual({
    matched: true,
    evidence: "That’s ALL",
  });
});
