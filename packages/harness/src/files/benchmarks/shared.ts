import type { MemoryScenario, PastChat } from "@doubleblind/core";
import { z } from "zod";

type Searches = MemoryScenario["searches"];
type DatedChat = PastChat & { sentAt: string };

export const answerSchema = z.union([z.string(), z.number().transform(String)]);

/** The chats that hold any words, oldest first. */
export const inOrder = (chats: readonly DatedChat[]): DatedChat[] =>
  chats
    .map((chat) => ({ ...chat, messages: chat.messages.filter(({ content }) => content.trim()) }))
    .filter(({ messages }) => messages.length > 0)
    .sort((a, b) => Date.parse(a.sentAt) - Date.parse(b.sentAt));

/** One search for each distinct question that has evidence. */
export function evidenceSearches(questions: Searches): Searches {
  const evidence = new Map<string, string[]>();
  for (const { query, expect } of questions) {
    const texts = [...(evidence.get(query) ?? []), ...expect.filter((text) => text.trim())];
    if (texts.length > 0) evidence.set(query, [...new Set(texts)]);
  }
  return [...evidence].map(([query, expect]) => ({ query, expect }));
}
