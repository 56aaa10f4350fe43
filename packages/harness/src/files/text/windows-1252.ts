// Bytes 0x80 to 0x9f. Some releases of Node decode "windows-1252" as Latin-1, which lacks these.
const EXTRAS = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

export function decodeWindows1252(bytes: Buffer): string {
  return bytes
    .toString("latin1")
    .replace(/[\x80-\x9f]/g, (character) => EXTRAS.charAt(character.charCodeAt(0) - 0x80));
}

/** What Western text does not hold, but other encodings do when they are read as Windows-1252. */
const UNLIKELY = new RegExp(
  [
    "[\\ufffdƒˆ˜]",
    // Cyrillic, Greek, Hebrew, Arabic and East Asian words.
    "[À-ÿ]{4}|[\\u0080-\\uffff]{6}",
    // UTF-8 mixed in.
    "[ÂÃ][¡-¿]|â€",
    // Mac Roman, DOS and Central European letters.
    "\\p{Ll}[À-ÖØ-ÞŠŒŽŸ]",
    "\\p{L}[‚„†‡‰‹›¡-¬¯±-³¶¸¹¼-¿]\\p{L}",
    "\\p{L}[‚„‡]",
  ].join("|"),
  "u",
);

/** Where the text stops looking like Windows-1252, or -1. Any bytes decode, so this is the only test. */
export const firstUnlikely = (text: string): number => text.search(UNLIKELY);
