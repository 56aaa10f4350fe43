import type { Conversation } from "@doubleblind/core";

/** What the second user's searches and memory listing held. It should be nothing of the first's. */
export function strangerLines({ stranger }: Pick<Conversation, "stranger">): string[] {
  const { searches = [], memory, refused } = stranger ?? {};
  return [
    ...searches.flatMap(({ query, results = [] }) =>
      results.map(({ text }) => `Search for "${query}": ${text}`),
    ),
    ...(memory?.facts ?? []).map(({ key, value }) => `Memory: ${key ? `${key}: ` : ""}${value}`),
    ...(refused ? [`Refused: ${refused}`] : []),
  ];
}
