/** Names that would be misread in an English sentence, or found in one that does not mean them. */
const MISLEADING = new Set(
  `april august autumn baby best bill bird brown can candy chance christian day dean done early else
  eve faith fine forest friend gift glad grace grant green guy hall hands happy hope house june junior
  just king lane last little long love major mark may mine mobile more name new nice normal north
  park parent patience price prince reading rich rose said sale sales second see shields sunday
  monday friday summer surprise thomas time upland west white will winter young`.split(/\s+/),
);

/** One capitalised word, long enough to be told from others, that is not everyday English. */
export function isPlainName(name: string): boolean {
  return /^\p{Lu}\p{Ll}{3,11}$/u.test(name) && !MISLEADING.has(name.toLowerCase());
}
