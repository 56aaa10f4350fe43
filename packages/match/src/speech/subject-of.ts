import { contentWords } from "../text/content-words.js";

const OPEN =
  /\b(?:who|what|when|where|why|how|which|about|explain|describe|through|outline|discuss)\b/i;
/** Words for the asking itself, which could be said of any subject. */
const TALK = `add again answer anything ask bit clarify come describe detail discuss elaborate
    else exactly example expand explain fill further give go idea know little mean mind more outline
    part please point precisely question recall remember say share something specific talk tell
    thing think thought try understand walk word`;

let talk: Set<string> | undefined;

/** What a question or an instruction asks about. */
export interface Subject {
  /** Its content words, less those for the asking itself. "Tell me more" has none. */
  words: string[];
  /** It asks for an account, with a word such as "how" or "describe". */
  open: boolean;
}

/** Reads one question or instruction. */
export function subjectOf(request: string): Subject {
  // Not at import, which most programs would pay for and never use.
  talk ??= new Set(contentWords(TALK));
  const words = contentWords(request).filter((word) => !talk?.has(word));
  return { words, open: OPEN.test(request) };
}
