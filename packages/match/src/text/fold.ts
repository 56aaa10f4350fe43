// Only marks that writers drop: an Indic vowel sign or a kana voicing mark makes another word.
const OPTIONAL_MARKS =
  /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|[\ufe00-\ufe0f]|['’ʼ.\u00ad]/g;
const UNDECOMPOSED = /[ßæœøłđðþıħς]/g;
const PLAIN: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
  ħ: "h",
  ς: "σ",
};

/** A word without its case, accents, width or inner punctuation. */
export function fold(word: string): string {
  return word
    .normalize("NFKD")
    .toLowerCase()
    .replace(OPTIONAL_MARKS, "")
    .replace(UNDECOMPOSED, (letter) => PLAIN[letter] ?? letter);
}
