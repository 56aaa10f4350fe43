import type { Criterion, Topic } from "@doubleblind/core";
import { contentWords, sentences } from "@doubleblind/match";
import { read } from "@doubleblind/match/internal";
import { once, publicText, publicWords } from "../../assessment/text/topic.js";
import { isDirection, movementsIn } from "./directions.js";
import { type Value, valuesIn } from "./values.js";

/** One criterion, taken apart for comparing. */
export interface Key {
  criterion: Criterion;
  portion: string;
  /** The names and numbers that the answer turns on. */
  values: Value[];
  /** The rest of the reference, which says what the answer is about. */
  frame: string[];
  moves: Map<string, string>;
  /** The words of the misconception that the reference lacks. */
  mistake: string[];
}

function keyOf(topic: Topic, portion: string, criterion: Criterion): Key {
  const { reference, markers, misconception = "" } = criterion;
  const marked = new Set(markers.flatMap(contentWords));
  const moves = markers.length > 0 ? new Map<string, string>() : movementsIn(reference);
  // Without markers, the names that open a sentence are taken for its subject, and not its point.
  const subject = contentWords(reference).slice(0, 2);
  const isPoint = ({ kind, text, stem }: Value): boolean =>
    !publicWords(topic).has(stem) &&
    (kind === "number" ||
      (moves.size === 0 && text !== text.toLowerCase() && !subject.includes(stem)));
  const values = valuesIn(reference).filter((value) =>
    markers.length > 0 ? marked.has(value.stem) : isPoint(value),
  );
  const answer = new Set(values.length > 0 ? values.map(({ stem }) => stem) : marked);
  const titled = contentWords(topic.title);
  const wordsOf = (text: string): string[] =>
    read(text)
      .tokens.filter((token) => !token.stop && !(moves.size > 0 && isDirection(token)))
      .map(({ stem }) => stem);
  const frame = wordsOf(reference).filter((stem) => !answer.has(stem) && !titled.includes(stem));
  const mistake = wordsOf(misconception).filter((stem) => !read(reference).stems.has(stem));
  return { criterion, portion, values, frame: [...new Set(frame)], moves, mistake };
}

export const keysOf = once((topic: Topic): Key[] =>
  topic.portions.flatMap(({ id, criteria }) => criteria.map((one) => keyOf(topic, id, one))),
);

/** Every sentence that the topic itself vouches for. */
export const truthsOf = once((topic: Topic): string[] =>
  [
    publicText(topic),
    topic.handout ?? "",
    ...keysOf(topic).map(({ criterion }) => criterion.reference),
  ].flatMap(sentences),
);

export const topicWords = once(
  (topic: Topic): ReadonlySet<string> => new Set(truthsOf(topic).flatMap(contentWords)),
);

/** The share of some words that a text has. */
export function shareIn(text: string, words: readonly string[]): number {
  const { stems } = read(text);
  return words.filter((word) => stems.has(word)).length / Math.max(1, words.length);
}
