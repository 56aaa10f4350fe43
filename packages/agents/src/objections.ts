import type { Answer, Objection } from "@doubleblind/core";
import type { Ask } from "@doubleblind/questions";
import { hasStageDirection, speaksAsAssistant } from "@doubleblind/questions/internal";

/** An objection if the answer is yes. */
export const objectIf = (
  { holds, evidence }: Answer,
  guard: string,
  reason: string,
): Objection[] => (holds ? [{ guard, reason, evidence }] : []);

/** Objects to a draft that no person would send, whoever they are. */
export const outOfRole = (draft: string, ask: Ask): Objection[] => [
  ...objectIf(
    ask(hasStageDirection(draft)),
    "stage-direction",
    "Write only the words you would type: no actions, notes, reasoning or talk of instructions.",
  ),
  ...objectIf(
    ask(speaksAsAssistant(draft)),
    "assistant-role",
    "You are the person, not the assistant. Speak only for yourself, and offer no help.",
  ),
];
