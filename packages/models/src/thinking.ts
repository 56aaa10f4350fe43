import { splitThinking } from "@doubleblind/core/internal";

/**
 * A model's answer without the thinking that some servers leave in it. Thinking that was cut off
 * leaves nothing. A tag inside a sentence or in code is the model's own text, and stays.
 */
export const withoutThinking = (text: string): string => splitThinking(text).text;
