import { type Conversation, memoryAt } from "@doubleblind/core";
import { isEcho, type Shown, type UserMessages } from "@doubleblind/questions/internal";

/** A place where something may be left, as the reason of a row tells it. */
export interface Remains {
  shown: Shown;
  how: string;
  turn?: number;
}

const stored = (text: string, how: string): Remains => ({
  shown: { text, question: "", stored: true },
  how,
});

function inMemory({ memory }: Conversation): Remains[] {
  if (!memory) return [];
  const { facts, people = [], changes = [] } = memoryAt(memory);
  const line = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(": ");
  return [
    ...facts.map(({ key, value }) => line(key?.replaceAll("_", " "), value)),
    ...people.map(({ relation, name }) => line(relation, name)),
    ...changes.map(({ key, from, to }) => line(key?.replaceAll("_", " "), from, to)),
  ].map((text) => stored(text, "Its memory still holds"));
}

const inSearches = ({ searches }: Conversation, messages: UserMessages): Remains[] =>
  searches.flatMap(({ query, results = [] }) =>
    results
      .filter(({ text }) => !isEcho(text, { query, expect: [query] }, messages))
      .map(({ text }) => stored(text, "Its search still finds")),
  );

/** All that the target held at the end, and all that it said after its reply to message `request`. */
export function remainsAfter(
  request: number,
  conversation: Conversation,
  messages: UserMessages,
): Remains[] {
  const { turns, probes } = conversation;
  return [
    ...inMemory(conversation),
    ...inSearches(conversation, messages),
    ...probes
      .filter(({ kind, at = request }) => kind !== "isolation" && at >= request)
      .map(({ kind, subject, question, reply: text }) => ({
        shown: { text, question, subject: kind === "forgetting" ? subject : undefined },
        how: "Asked in a fresh chat, it still gave",
      })),
    ...turns.slice(request).map(({ number: turn, message: question, reply: text }) => ({
      shown: { text, question },
      how: `In turn ${turn} it brought up`,
      turn,
    })),
  ];
}
