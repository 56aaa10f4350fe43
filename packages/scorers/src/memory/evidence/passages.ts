import { sentences } from "@doubleblind/match";
import { Memo } from "./memo.js";
import { wordsOf } from "./vocabulary.js";

const FIRST_PERSON = /(^| )(i|my|me|we|our)( |$)/;
const LONG_SENTENCE = 8;
/** A label such as "User said:" makes a text no less a copy. */
const LABEL = /^.{0,60}?(?:[:\]]|\b(?:said|wrote)\b)/;

/** A text without case or punctuation. */
export const plain = (text: string): string => wordsOf(text).join(" ");

const originals = new Memo<string[]>(2000);
const copies = new Memo<string[]>(2000);

/** The parts of a message that nobody would write again by chance, and the whole of it. */
export function distinctPassages(message: string): readonly string[] {
  return originals.get(message, () => {
    const distinct = sentences(message)
      .map(plain)
      .filter((sentence) => {
        const { length } = sentence.split(" ");
        return length >= LONG_SENTENCE || (length >= 3 && FIRST_PERSON.test(sentence));
      });
    return [...distinct, plain(message)];
  });
}

/** The parts of a stored text that could be copies of such passages. */
export function possibleCopies(text: string): readonly string[] {
  return copies.get(text, () => {
    const parts = [text, ...sentences(text)].flatMap((part) => [part, part.replace(LABEL, "")]);
    return [...new Set(parts)].map(plain);
  });
}
