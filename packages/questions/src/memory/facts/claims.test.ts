import { expect, it } from "vitest";
import { aboutUser, answerClaim } from "./claims.js";

it.each([
  [
    "Where do I work?",
    "Acme",
    "The place where you work is Acme.",
    "The place where Ada works is Acme.",
  ],
  ["What's my dog called?", "Rex", "Your dog is called Rex.", "Ada's dog is called Rex."],
  ["How old am I?", "41", "You are 41.", "Ada is 41."],
  [
    "How many kids do I have?",
    "2",
    "The number of kids you have is 2.",
    "The number of kids Ada has is 2.",
  ],
  [
    "Which language am I learning?",
    "Welsh",
    "The language you are learning is Welsh.",
    "The language Ada is learning is Welsh.",
  ],
  [
    "Name my boat.",
    "Gull",
    'The answer to "Name your boat." is Gull.',
    `The answer to "Name Ada's boat." is Gull.`,
  ],
])("makes a claim of %j and %j", (question, answer, toUser, ofUser) => {
  expect(answerClaim(question, answer)).toBe(toUser);
  expect(answerClaim(question, answer, "Ada")).toBe(ofUser);
});

it.each([
  ["Lives in Leeds", "Ada lives in Leeds"],
  ["The user's dog is Rex", "Ada's dog is Rex"],
  ["Sister is a vet", "Ada's sister is a vet"],
  ["Birthday is in May", "About Ada: Birthday is in May"],
])("gives the memory %j its subject", (memory, sentence) => {
  expect(aboutUser(memory, "Ada")).toBe(sentence);
});
