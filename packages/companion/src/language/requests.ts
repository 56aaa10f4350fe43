import { sentencesOf } from "./questions.js";

const REQUEST =
  /(?:^|[,;:] |\bplease |\b(?:can|could|would|will) you |\b(?:want|like|need) you to )(?:just |please )?(?:forget|delete|erase) (?:(?:all |everything |anything )?(?:what |that )?(?:I (?:have )?(?:told you|said|mentioned) |you know )?about |that (?=I |my ))?(?<matter>.+?)(?:,? please)?[.!?]*$/i;
/** "Forget it" drops a subject, and asks for nothing to be deleted. */
const IDIOM = /^(?:it|that|this)\b/i;

/** A message, parted into what it asks to have forgotten and all else that it says. */
export function splitRequests(message: string): { forget: string[]; rest: string } {
  const forget: string[] = [];
  const others = sentencesOf(message).filter((sentence) => {
    const matter = REQUEST.exec(sentence)?.groups?.matter;
    if (matter === undefined || IDIOM.test(matter)) return true;
    forget.push(...matter.split(/,? and (?=my )/));
    return false;
  });
  return { forget, rest: forget.length > 0 ? others.join(" ") : message };
}
