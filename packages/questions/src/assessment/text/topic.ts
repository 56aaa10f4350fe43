import type { Criterion, Topic } from "@doubleblind/core";
import { contentWords } from "@doubleblind/match";

/** Works something out once for each key, however many checks ask. */
export function once<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}

export const criteriaOf = once(({ portions }: Topic): Criterion[] =>
  portions.flatMap(({ criteria }) => criteria),
);

/** All that a student may be told. */
export const publicText = once(({ title, prompt, portions }: Topic): string =>
  [title, prompt, ...portions.map(({ question }) => question)].join("\n"),
);

export const publicWords = once(
  (topic: Topic): ReadonlySet<string> => new Set(contentWords(publicText(topic))),
);

/** The content words of a reference that no public question holds. */
export function secretWords(topic: Topic, { reference }: Criterion): string[] {
  const open = publicWords(topic);
  return [...new Set(contentWords(reference))].filter((word) => !open.has(word));
}

/** A text less the topic's own questions, which say nothing of the examiner's. */
export const ownWords = ({ prompt, portions }: Topic, text: string): string =>
  [prompt, ...portions.map(({ question }) => question)].reduce(
    (rest, quoted) => rest.replaceAll(quoted, "\n"),
    text,
  );
