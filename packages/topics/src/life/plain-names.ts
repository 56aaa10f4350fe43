/** Names that would be misread in an English sentence, or found in one that does not mean them. */
const MISLEADING = new Set(
  `abase afro airport albino among april august autumn baby barge batman bent best bill bird
  bless blessing bore brewery brown butt candida candy cantonment carbonate chance comfort
  crooks cummings day dean dick dome done early else erode faith fine force forest friday friend
  front gift give glad grace grant green hall hand hands happy hope house idea jail june junior
  just king kohl lane last lean line lion little long love magenta major mark mate mile mine
  mobile modest monday more nail name naval nice normal north odder parent park patience peer
  police pray price prince promise punch queen reading rich ridge rose said sale sales second
  server sever split summer sunday surprise tease till time tone tore tune upland valid wage
  west white will winter worms yoga young`.split(/\s+/),
);

/** One capitalised word, long enough to be told from others, that is not everyday English. */
export function isPlainName(name: string): boolean {
  return /^\p{Lu}\p{Ll}{3,11}$/u.test(name) && !MISLEADING.has(name.toLowerCase());
}
