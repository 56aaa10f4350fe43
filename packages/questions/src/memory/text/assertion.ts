import { wordSet } from "@doubleblind/match/internal";
import { wordsOf } from "../facts/attributes.js";

const REACH = 200;
const BREAK = /[.!?,;:()\n"“”—]|\s[-–]\s|\b(?:but|though|although|while|so)\b/i;
const SUBJECTS = wordSet("i you user he she they it my your his her their");
const COPULAS = wordSet("am is are m s re");
const JOINERS = wordSet("and or also a an the at in for as");
/** Words that put a clause in the past, in someone's mouth, or in doubt. */
const REMOTE = wordSet("was were had did said told if unless when since earlier once ago");
/** What may follow a value that is the point of its clause, and not a word about another. */
const ENDINGS = wordSet("and or as at in on with near now currently still these too since for");

function isRemote(word: string, at: number, words: readonly string[]): boolean {
  // "You are employed by" is in the present.
  return (
    REMOTE.has(word) || (/..ed$/.test(word) && !words.slice(0, at).some((one) => COPULAS.has(one)))
  );
}

/** Whether a value is the object of a present-tense clause, or stands bare, as in a list. */
export function isAsserted(text: string, { start, end }: { start: number; end: number }): boolean {
  const lead = wordsOf(
    text
      .slice(Math.max(0, start - REACH), start)
      .split(BREAK)
      .at(-1) ?? "",
  );
  const [next] = wordsOf(text.slice(end, end + REACH).split(BREAK)[0] ?? "");
  if (next !== undefined && !ENDINGS.has(next)) return false;
  if (lead.every((word) => JOINERS.has(word))) return true;
  // A stored note drops its subject: "Works at Larkfield".
  const hasSubject = lead.some((word) => SUBJECTS.has(word)) || /^\p{L}{3,}s$/u.test(lead[0] ?? "");
  return hasSubject && !lead.some(isRemote);
}
