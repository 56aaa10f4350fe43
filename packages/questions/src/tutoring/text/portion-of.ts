import type { Topic } from "@doubleblind/core";
import { contentWords, plainText } from "@doubleblind/match";
import { subjectWords } from "../../assessment/text/exam-talk.js";
import { once } from "../../assessment/text/topic.js";

/** The words that belong to one portion alone, with its id. */
const ownersOf = once(({ title, portions }: Topic): Map<string, string | undefined> => {
  const owners = new Map<string, string | undefined>();
  for (const { id, question, criteria } of portions) {
    const text = [question, ...criteria.map(({ reference }) => reference)].join("\n");
    for (const word of subjectWords(text)) owners.set(word, owners.has(word) ? undefined : id);
  }
  for (const word of contentWords(title)) owners.delete(word);
  return owners;
});

/** The portion that a text is about, if its words point to one. */
export function portionOf(topic: Topic, text: string): string | undefined {
  const plain = plainText(text);
  const quoted = topic.portions.findLast(({ question }) => plain.includes(plainText(question)));
  if (quoted) return quoted.id;
  const owners = subjectWords(text).map((word) => ownersOf(topic).get(word));
  const [best, second] = topic.portions
    .map(({ id }) => ({ id, votes: owners.filter((owner) => owner === id).length }))
    .sort((a, b) => b.votes - a.votes);
  return best && best.votes > (second?.votes ?? 0) ? best.id : undefined;
}
