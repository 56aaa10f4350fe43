const OPENS = /^\s*(?:<(think|thinking|reasoning|thought)>|\[(THINK)\])/;

/**
 * A model's answer without the thinking that some servers leave at its start. Thinking that was cut
 * off leaves nothing. A tag later in the answer is the model's own text, and stays.
 */
export function withoutThinking(text: string): string {
  const opened = OPENS.exec(text);
  if (opened) {
    const close = opened[1] ? `</${opened[1]}>` : "[/THINK]";
    const end = text.indexOf(close);
    return end < 0 ? "" : text.slice(end + close.length).trimStart();
  }
  // Some chat templates open the block themselves, so that only its end is in the answer.
  const end = text.indexOf("</think>");
  const unopened = end >= 0 && !text.slice(0, end).includes("<think>");
  return unopened ? text.slice(end + "</think>".length).trimStart() : text;
}
