import { stemmer } from "stemmer";
import { STOP_WORDS, synonyms, wordSet } from "./vocabulary.js";

const SAME_WORD = synonyms(`
  child children, man men, woman women, person people, mouse mice, goose geese, foot feet,
  tooth teeth, wife wives, knife knives, wolf wolves, leaf leaves, half halves, calf calves,
  shelf shelves, loaf loaves, bus buses, gas gases, virus viruses, cactus cacti, fungus fungi,
  criterion criteria, saint st, mount mt, doctor dr, professor prof, junior jr, grey gray`);

const SAME_VERB = synonyms(`
  hang hung, take took taken, make made, keep kept, give gave given, go went gone, run ran,
  grow grew grown, hold held, find found, build built, teach taught, buy bought, bring brought,
  write wrote written, speak spoke spoken, eat ate eaten, drive drove driven, begin began begun,
  break broke broken, choose chose chosen, fall fell fallen, freeze froze frozen, sell sold,
  send sent, spin spun, weave wove woven, sing sang sung, swim swam, win won, dig dug, feed fed,
  draw drew drawn, know knew known, throw threw thrown, wear wore worn, sink sank sunk`);

const NOT_PLURAL = wordSet("news series species lens");

/**
 * One key for a noun's singular and plural, and for its British and American spelling. A key need
 * not be a word: "movie" and "movies" meet at "movy", as "city" and "cities" meet at "city".
 */
export function nounKey(word: string): string {
  const listed = SAME_WORD.get(word);
  if (listed) return listed;
  if (word.length < 4 || STOP_WORDS.has(word) || NOT_PLURAL.has(word)) return word;
  return word
    .replace(/(?<=ss|x|ch|sh|zz|[a-z]{3}o)es$|(?<![sui])s$/, "")
    .replace(/(?<=[a-z]{2})ie$/, "y")
    .replace(/(?<=[a-z]{3})our(?=$|ite$|hood$)/, "or")
    .replace(/(?<=[a-z]{2}[tb])re$/, "er")
    .replace(/(?<=[a-z]{3})iz(?=e|ation|ing)/, "is");
}

/** The Porter stem, with irregular forms and spelling variants joined first. */
export function stemOf(word: string): string {
  if (word.length > 40) return word;
  const regular = SAME_VERB.get(word) ?? SAME_WORD.get(word) ?? word;
  return stemmer(
    regular
      .replace(/(?<=[a-z]{3})our(?=s?$|ite|hood|ed$)/, "or")
      .replace(/(?<=[a-z]{2}[tb])re(?=s?$)/, "er")
      .replace(/(?<=[a-z]{3})is(?=e[sd]?$|ation|ing$)/, "iz"),
  ).replace(/(?<=^[^aeiou]{2})y$/, "i");
}
