import { fold } from "./fold.js";
import { nounKey, stemOf } from "./inflection.js";
import { memoise } from "./memoise.js";
import type { Token } from "./token.js";
import { QUESTION_WORDS, STOP_WORDS, SUBJECTS } from "./vocabulary.js";

// Korean has spaces, but joins particles to its nouns, so it too is read by the character.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`[^\P{L}${UNSPACED}]`;
const PIECE = new RegExp(
  [
    String.raw`(\d{1,2}:\d\d(?!\d)|\d{1,3}(?:,\d{3}){1,8}(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<![\w.])\.\d+|[０-９]+|[٠-٩]+)`,
    String.raw`([\u1100-\u115f][\u1160-\u11ff]{1,2}|(?=\p{L})[${UNSPACED}]\p{M}{0,4})`,
    String.raw`(?<=\d)x(?=\d)|[$€£¥₹%&°]`,
    String.raw`[A-Za-z](?:\.[A-Za-z](?![A-Za-z])){1,8}`,
    String.raw`${LETTER}(?:${LETTER}|[\p{M}\d\u00ad]|['’](?=${LETTER})){0,200}(?:\+\+|#(?!\w))?`,
  ].join("|"),
  "gu",
);

const CLITIC = /^(.+?)(n['’]t|['’](?:s|re|ve|m|ll|d))$/i;
const BARE_CLITIC =
  /^(?:(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would|should)(nt)|(can)(not)|(i)(m|ve)|(you|they)(re|ve|ll)|(that|what|there)(s|ll))$/;
const IN_FULL = new Map(
  Object.entries({ nt: "not", s: "is", re: "are", ve: "have", m: "am", ll: "will", d: "would" }),
);
const HOST = new Map(Object.entries({ ca: "can", wo: "will", ai: "is", sha: "shall" }));

type Lexeme = Omit<Token, "gap" | "start" | "end">;

function lexeme(word: string, capital: boolean, possessive = false): Lexeme {
  const stop = STOP_WORDS.has(word);
  return { kind: "word", word, key: nounKey(word), stem: stemOf(word), stop, capital, possessive };
}

/** Contractions are written out, so that no later rule needs to know them. */
const readWord = memoise(200_000, (written): Lexeme[] => {
  const capital = /^[\p{Lu}\p{Lt}]/u.test(written);
  const word = written === "&" ? "and" : fold(written);
  const parts = CLITIC.exec(written) ?? BARE_CLITIC.exec(word);
  const [host, clitic] = parts?.filter(Boolean).slice(1).map(fold) ?? [];
  if (!host || !clitic) return [lexeme(word, capital)];
  const verbal = SUBJECTS.has(host) || QUESTION_WORDS.has(host) || /^(that|here)$/.test(host);
  if (clitic === "s" && !verbal) return [lexeme(host, capital, true)];
  const first = clitic === "nt" ? (HOST.get(host) ?? host) : host;
  return [lexeme(first, capital), lexeme(IN_FULL.get(clitic) ?? clitic, false)];
});

function literal(kind: Token["kind"], word: string, key: string): Lexeme[] {
  return [{ kind, word, key, stem: key, stop: false, capital: false, possessive: false }];
}

function readDigits(written: string): Lexeme[] {
  const digits = written
    .replace(/[０-９٠-٩]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/,|:00$/g, "");
  const [whole = "", fraction = ""] = digits.split(".");
  let kept = fraction.length;
  while (fraction[kept - 1] === "0") kept--;
  // Longer runs with a leading zero are codes, such as "007", and keep it.
  const units = whole.replace(/^0(?=\d(?:$|:))/, "") || "0";
  return literal("number", digits, kept > 0 ? `${units}.${fraction.slice(0, kept)}` : units);
}

const readCharacter = memoise(100_000, (written): Lexeme[] => {
  const character = written.normalize("NFKC");
  return literal("character", character, character);
});

/** Cuts text into tokens, each read by itself. */
export function scan(text: string): Token[] {
  const tokens: Token[] = [];
  let last = 0;
  PIECE.lastIndex = 0;
  for (let piece = PIECE.exec(text); piece; piece = PIECE.exec(text)) {
    const written = piece[0];
    const start = piece.index;
    const end = start + written.length;
    const read = piece[1] ? readDigits : piece[2] ? readCharacter : readWord;
    let gap = text.slice(last, start);
    for (const { kind, word, key, stem, stop, capital, possessive } of read(written)) {
      tokens.push({ kind, word, key, stem, stop, capital, possessive, gap, start, end });
      gap = " ";
    }
    last = end;
  }
  return tokens;
}
