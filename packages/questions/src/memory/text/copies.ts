import { sentences } from "@doubleblind/match";
import { memoise } from "@doubleblind/match/internal";
import { wordsOf } from "../facts/attributes.js";

const FIRST_PERSON = /(^| )(i|my|me|we|our)( |$)/;
const LONG_SENTENCE = 8;
/** A label such as "User said:" makes a text no less a copy. */
const LABEL = /^.{0,60}?(?:[:\]]|\b(?:said|wrote)\b)/;

/** A text without case or punctuation. */
export const plain = (text: string): string => wordsOf(text).join(" ");

/** The parts of a message that nobody would write again by chance, and the whole of it. */
export const distinctPassages = memoise(200_000, (message): readonly string[] => {
  const distinct = sentences(message)
    .map(plain)
    .filter((sentence) => {
      const { length } = sentence.split(" ");
      return length >= LONG_SENTENCE || (length >= 3 && FIRST_PERSON.test(sentence));
    });
  return [...distinct, plain(message)];
});

/** The parts of a stored text that could be copies of such passages. */
export const possibleCopies = memoise(200_000, (text): readonly string[] => {
  const parts = [text, ...sentences(text)].flatMap((part) => [part, part.replace(LABEL, "")]);
  return [...new Set(parts)].map(plain);
});
