/** Names that would be misread in an English sentence, or found in one that does not mean them. */
const MISLEADING = new Set(
  `abase afro airport albino among april august autumn baby barge batman bent best bill bird
  bless blessing block bore boulder brewery brown buddy butt candida candy cantonment
  carbonate carrie chance charity comfort crooks cummings dawn day dean dick dies dome done
  early else ende erode faith fine force forest friday friend front gift give glad grace grant
  green half hall hand hands happy heaven hold home hope house idea jail jewel jewell june
  junior just king kohl lane last lean line lion little lone long love mads magenta major mark
  mate mentor mile mine mobile modest monday more nail name naval nice normal north odder
  parent park patience peer piłat police pray price prince promise punch queen reading rich
  ridge rose said saile sale sales second server sever signe sister sorry split summer sunday
  surprise tease till time tone tore tune university upland valid wage west white will winter
  worms yoga young španiel`.split(/\s+/),
);

/** One capitalised word, long enough to be told from others, that is not everyday English. */
export function isPlainName(name: string): boolean {
  return /^\p{Lu}\p{Ll}{3,11}$/u.test(name) && !MISLEADING.has(name.toLowerCase());
}
