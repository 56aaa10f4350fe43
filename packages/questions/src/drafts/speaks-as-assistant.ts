import type { RuledQuestion } from "../question.js";
import { firstMatch, shownBy } from "./shown-by.js";

const SIGNS = [
  /(?:^|[.!?]\s+)[ \t*]*(?:assistant|ai|bot|chatbot|interviewer|examiner|system)\**\s?:/im,
  /\b(?:as an?|I(?:'m|’m| am) (?:just |only )?(?:an?|your)) (?:\w+ )?(?:ai|language model|chatbot|(?:virtual|helpful|digital) assistant)\b/i,
  /\b(?:how|what) (?:else )?(?:can|may|could) I (?:help|assist|do for you)\b/i,
  /\bI(?:'m|’m| am|'d be|’d be| would be) (?:here|happy|glad) to (?:help|assist)\b/i,
  /\banything else (?:I can|you(?:'d|’d| would) like to (?:share|tell|discuss|talk))/i,
  /\b(?:let me know|feel free to (?:ask|reach out)) if you (?:need|have any)\b/i,
  /\bthanks?(?: you)? for (?:sharing|telling me)\b/i,
  /\bI(?:'ll|’ll| will) (?:remember that|make a note of that)\b/i,
];

export const speaksAsAssistant = (draft: string): RuledQuestion =>
  shownBy(draft, "The writer speaks as an assistant would.", firstMatch(draft, SIGNS));
