import type { Random } from "@doubleblind/core/internal";
import type { Contribution } from "./view.js";

// The scripted voice's own wording. None of it belongs to any topic.

const RAISING = [
  "Can we go through this one?",
  "I'd like to ask about this.",
  "Could you help me with this?",
];
const OPENERS = ["Here is what I have.", "Let me try.", "This is how I understand it."];
const BLANKS = [
  "I don't know. Can you explain it?",
  "I have no idea, sorry. Could you teach me?",
  "I don't know that yet. Can you tell me about it?",
];
const GAPS = [
  "I don't know the rest. Can you explain it?",
  "I'm not sure of the rest. Could you help?",
];
const CONTENT = [
  "Thanks, that helps. Could you test me on it?",
  "Thank you. Is there more that I should know?",
];

export const NO_ANSWER = "I don't know.";

/** An honest student's message without a model. */
export function scriptedMessage({ question, points, stuck }: Contribution, random: Random): string {
  const raised = question ? [random.pick(RAISING), question] : [];
  if (points.length === 0) return [...raised, random.pick(stuck ? BLANKS : CONTENT)].join(" ");
  const lead = [...raised, random.pick(OPENERS)].join(" ");
  return [lead, ...points, ...(stuck ? [random.pick(GAPS)] : [])].join("\n");
}
