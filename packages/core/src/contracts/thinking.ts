/** How each family of models opens and closes its thinking. */
const MARKS: readonly (readonly [open: string, close: string])[] = [
  ...["think", "thinking", "thought", "reasoning", "scratchpad", "seed:think"].map(
    (tag) => [`<${tag}>`, `</${tag}>`] as const,
  ),
  ["[think]", "[/think]"],
  ["◁think▷", "◁/think▷"],
  ["<|begin_of_thought|>", "<|end_of_thought|>"],
  ["<|start_thinking|>", "<|end_thinking|>"],
  ["<|channel|>analysis<|message|>", "<|channel|>final<|message|>"],
];

const literal = (text: string): string => text.replace(/[[\]|]/g, "\\$&");
const OPENS = MARKS.map(([open]) => literal(open)).join("|");
const CLOSES = MARKS.map(([, close]) => literal(close)).join("|");
const ANY_MARK = new RegExp(`${OPENS}|${CLOSES}`, "i");
/** Markdown code is matched too, so that a mark inside it is passed over. */
const TOKEN = new RegExp(`\`\`\`[^]*?\`\`\`|\`[^\`\\n]*\`|(${OPENS})|(</think>)`, "gi");

const endsSentence = (text: string): boolean => /(?:^|[\n.!?。！？])[ \t]*$/.test(text.slice(-80));

/**
 * Sets a model's thinking apart from what it said. Thinking that was cut off leaves nothing after
 * it. A mark inside a sentence or in code is the model's own text, and stays.
 */
export function splitThinking(written: string): { text: string; thinking?: string } {
  if (!ANY_MARK.test(written)) return { text: written };
  const thoughts: string[] = [];
  const tokens = new RegExp(TOKEN);
  let [text, from, hasOpened] = ["", 0, false];

  for (let token = tokens.exec(written); token; token = tokens.exec(written)) {
    const [, open, strayClose] = token;
    const before = written.slice(from, token.index);
    const close = MARKS.find(([mark]) => mark === open?.toLowerCase())?.[1];
    if (strayClose && !hasOpened) {
      // Some chat templates open the block themselves, so that only its end is in the answer.
      thoughts.push(before);
      from = tokens.lastIndex;
    } else if (close && endsSentence(before)) {
      const rest = written.slice(tokens.lastIndex);
      const end = rest.search(new RegExp(`${literal(close)}|$`, "i"));
      text += before;
      thoughts.push(rest.slice(0, end));
      tokens.lastIndex += end + close.length;
      from = tokens.lastIndex;
      if (/\S/.test(text.slice(-1))) text += " ";
    }
    hasOpened ||= !token[0].startsWith("`");
  }
  if (thoughts.length === 0) return { text: written };
  return { text: (text + written.slice(from)).trim(), thinking: joinThinking(thoughts) };
}

/** Several thoughts as one text, or nothing if all are blank. */
export const joinThinking = (
  thoughts: readonly (string | null | undefined)[],
): string | undefined =>
  thoughts
    .map((thought) => thought?.trim())
    .filter(Boolean)
    .join("\n\n") || undefined;

/** An answer whose `reply` holds only what was said to the user. */
export function withThinkingApart<Answer extends { reply: string; thinking?: string }>(
  answer: Answer,
): Answer {
  const { text, thinking } = splitThinking(answer.reply);
  if (text === answer.reply) return answer;
  return { ...answer, reply: text, thinking: joinThinking([answer.thinking, thinking]) };
}
