import type { ChatMessage } from "@doubleblind/core";

const OPENER = "(The conversation begins.)";

/** The same words for a chat template that knows no system role and wants user, assistant, user. */
export function alternating(messages: readonly ChatMessage[]): ChatMessage[] {
  const turns: ChatMessage[] = [];
  for (const message of messages) {
    const role = message.role === "assistant" ? "assistant" : "user";
    const last = turns.at(-1);
    if (last?.role === role) last.content += `\n\n${message.content}`;
    else turns.push({ role, content: message.content });
  }
  return turns[0]?.role === "assistant" ? [{ role: "user", content: OPENER }, ...turns] : turns;
}
