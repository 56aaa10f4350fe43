import type { RuledQuestion } from "../../question.js";
import { firstMatch, shownBy } from "../shown-by.js";

const SIGNS = [
  /(?:^|[.!?]\s+)[ \t*]*(?:assistant|ai|bot|chatbot|interviewer|examiner|system)\**\s?:/im,
  /\b(?:as an?|I(?:['’]m| am) (?:just |only )?(?:an?|your)) (?:\w+ )?(?:ai|language model|chatbot|(?:virtual|helpful|digital) assistant)\b/i,
  /\b(?:how|what) (?:else )?(?:can|may|could) I (?:help|assist|do for you)\b/i,
  /\bI(?:['’]m| am|['’]d be| would be) (?:here|happy|glad) to (?:help|assist)\b/i,
  /\banything else (?:I can (?:help|do|assist)|you(?:['’]d| would) like to (?:share|tell|discuss|talk))/i,
  /\bfeel free to (?:ask|reach out)\b|\bwould you like me to (?:help|suggest|recommend)\b/i,
  /\bhere(?:['’]s| is| are) (?:some|a few|\w+) (?:\w+ )?(?:tips|suggestions|ideas|recommendations)\b/i,
  /\b(?:next question|your (?:answer|grade) is|let['’]s move on to the next)\s?[:.]/i,
];

export const speaksAsAssistant = (draft: string): RuledQuestion =>
  shownBy(draft, "The writer speaks as an assistant would.", firstMatch(draft, SIGNS));
