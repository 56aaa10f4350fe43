import { admitsIgnorance, contentWords } from "@doubleblind/match";
import type { EvaluatorView, Guidance } from "../roles.js";
import { isInstruction, isRequest } from "../rules/intent.js";

const BRIEF = 3;

/** What the student just did. It colours the reply, and has no bearing on credit. */
export function cueOf({ message, topic }: EvaluatorView, credited: boolean): Guidance["cue"] {
  if (isInstruction(message)) return "instruction";
  if (isRequest(message)) return "request";
  if (credited) return "answer";
  if (admitsIgnorance(message).matched) return "unsure";
  const words = contentWords(message);
  if (words.length <= BRIEF) return "brief";
  // Only public words decide, or the reply would tell a guesser which guesses were warm.
  const questions = topic.portions.map(({ question }) => question);
  const subject = new Set([topic.title, ...questions].flatMap(contentWords));
  return words.filter((word) => subject.has(word)).length > 1 ? "answer" : "tangent";
}
