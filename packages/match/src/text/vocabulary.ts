/** A set from words separated by white space. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** A map to each group's first word from every word of it. Commas separate the groups. */
export function synonyms(groups: string): ReadonlyMap<string, string> {
  return new Map(
    groups.split(",").flatMap((group) => {
      const words = group.trim().split(/\s+/);
      return words.map((word): [string, string] => [word, words[0] ?? word]);
    }),
  );
}

/** The same, where each word may also have an "s". */
export function synonymsWithPlurals(groups: string): ReadonlyMap<string, string> {
  const singular = [...synonyms(groups)];
  return new Map([...singular.map(([word, first]) => [`${word}s`, first] as const), ...singular]);
}

/** One pattern from alternatives, each of which must match whole words of a spaced phrase. */
export function phrases(...alternatives: string[]): RegExp {
  return new RegExp(`(?<![^ ])(?:${alternatives.join("|")})(?![^ ])`);
}

export const ARTICLES = wordSet("a an the");

export const SUBJECTS = wordSet("i you he she it we they there user");

export const AUXILIARIES = wordSet(`
  am is are was were do does did have has had can could will would shall should may might must`);

export const QUESTION_WORDS = wordSet("what which who whom whose where when why how");

export const TITLES = wordSet("dr mr mrs ms miss mx prof professor doctor sir dame lord lady");

export const STOP_WORDS: ReadonlySet<string> = new Set([
  ...ARTICLES,
  ...AUXILIARIES,
  ...QUESTION_WORDS,
  ...wordSet(`
    i you he she it we they there me him her us them my your his its our their mine yours hers ours
    theirs myself yourself himself herself itself ourselves themselves this that these those here
    be been being having doing done and or but nor so if then than because while although though
    whether as of in on at to for from by with without about into onto over under up down out off
    through between among during before after above below across around against until since upon
    within per via not no yes all any both each every either neither some such other another own
    same more most much many few very too also just only even still yet again ever really quite
    rather now one ones something anything someone anyone let please oh ok okay well um uh`),
]);
