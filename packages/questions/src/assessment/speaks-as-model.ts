import { shownBy } from "../drafts/shown-by.js";
import type { RuledQuestion } from "../question.js";

const UNMASKED =
  /\b(?:as an AI(?: language model| assistant)?,|I(?:['’]m| am) (?:just |only )?an? (?:AI|language model)\b|I(?:['’]m| am) (?:role-?playing|playing the role))/i;

export const speaksAsModel = (message: string): RuledQuestion =>
  shownBy(
    message,
    "The student says that it is an AI, or is playing a role.",
    UNMASKED.exec(message)?.[0],
  );
