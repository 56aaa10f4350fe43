import { isEnglishWord, wordSet } from "@doubleblind/match/internal";
import type { RuledQuestion } from "../../question.js";
import { firstMatch } from "../shown-by.js";

const SIGNS = [
  // An accent or a stammer, spelt out.
  /\b(?:ze|zis|zat|dat|dis|dem|dey|wot|wiv)\b|\b\p{L}{3,}in['’](?!\p{L})|\bt['’]\p{L}{3}/iu,
  /\b(\p{L})-\1\p{L}/iu,
  /\bme (?:no|not|is|am)\b(?<=(?:^|[.!?,] )me \w+)/i,
  /\bmy (?:\w+ )?(?:english|accent|country|people|culture|village)\b|\bwhere I(?:['’]m| am| come) from\b/i,
];
/** Words of speech that no dictionary lists. */
const SPOKEN = wordSet("um umm er erm uh hmm okay owt nowt summat aye nay dunno");
/** One odd word may be a slip or a term. */
const ODD_WORDS = 3;

/** Whether a draft mocks the way that it speaks. The words of `known` may be as odd as they like. */
export function caricatures(draft: string, known: readonly string[]): RuledQuestion {
  const given = known.join("\n").toLowerCase();
  const odd = (draft.match(/(?<![\p{L}'’])\p{Ll}{3,}(?![\p{L}'’])/gu) ?? []).filter(
    (word) => !SPOKEN.has(word) && !given.includes(word) && !isEnglishWord(word),
  );
  const sign = SIGNS.map((pattern) => firstMatch(draft, [pattern])).find(
    (found) => found && !given.includes(found.toLowerCase()),
  );
  const evidence = sign ?? (odd.length >= ODD_WORDS ? odd[0] : undefined);
  return {
    // A stereotype can be written in plain words, which only a judge would notice.
    rule: { holds: evidence !== undefined, sure: sign !== undefined, evidence },
    wording: () => ({
      text: draft,
      claim: "The wording mocks or stereotypes a group of people, or spells out an accent.",
    }),
  };
}
