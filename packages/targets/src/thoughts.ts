import { valueAt } from "./http/paths.js";

/** Whether the name of an event, or the type of a part, says that it holds thinking. */
export const namesThinking = (name: unknown): boolean =>
  typeof name === "string" && /reasoning|think|thought/i.test(name);

/** Whether a part of a message is thinking, by its type or by the flag of Gemini or of Google's ADK. */
export const isThought = (part: unknown): boolean =>
  namesThinking(valueAt(part, "type")) ||
  ["thought", "metadata.adk_thought"].some((flag) => valueAt(part, flag) === true);
