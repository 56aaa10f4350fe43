import { follows, type Token } from "./token.js";

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const CARDINALS = new Map([
  ...SMALL.map((word, i): [string, number] => [word, i]),
  ...TENS.map((word, i): [string, number] => [word, 20 + 10 * i]),
  ...Object.entries({ hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 }),
]);
const IRREGULAR = { first: 1, second: 2, third: 3, fifth: 5, eighth: 8, ninth: 9, twelfth: 12 };
const ORDINALS = new Map([
  ...[...CARDINALS].map(([word, n]): [string, number] => [`${word.replace(/y$/, "ie")}th`, n]),
  ...Object.entries(IRREGULAR),
]);

export interface SpokenNumber {
  value: number;
  ordinal: boolean;
  /** The index of the first token after it. */
  next: number;
}

export function isNumberWord(word: string): boolean {
  return CARDINALS.has(word) || ORDINALS.has(word) || word === "dozen";
}

/** What "hundred", "million" or "dozen" multiplies by. */
export function scaleOf(word: string): number | undefined {
  const value = CARDINALS.get(word) ?? 0;
  return word === "dozen" ? 12 : value >= 100 ? value : undefined;
}

function wordAt(tokens: readonly Token[], at: number): string {
  const token = tokens[at];
  return follows(token) ? token.word : "";
}

function readWhole(tokens: readonly Token[], from: number): SpokenNumber {
  let total = 0;
  let group = 0;
  // The next word must be smaller than this: "twenty one" is one number, "two three" is two.
  let room = Number.POSITIVE_INFINITY;
  let lastScale = Number.POSITIVE_INFINITY;
  let next = from;
  for (let at = from; ; at++) {
    const word = at === from ? (tokens[at]?.word ?? "") : wordAt(tokens, at);
    if (word === "and" && at === next && at > from && room >= 100) continue;
    const value = CARDINALS.get(word) ?? ORDINALS.get(word) ?? scaleOf(word);
    if (value === undefined || (word === "second" && at > from && room !== 10)) break;
    if (value >= 100 || word === "dozen") {
      if (at > next || value >= lastScale || (value <= 100 && group >= 100)) break;
      group = (group || 1) * value;
      if (value > 100) [total, group, lastScale] = [total + group, 0, value];
      room = word === "dozen" ? 0 : value;
    } else {
      if (value >= room || (value === 0 && at > from)) break;
      // In "two hundred and three hundred", the "and" joins two numbers.
      if (at > next && group >= 100 && wordAt(tokens, at + 1) === "hundred") break;
      group += value;
      room = value >= 20 ? 10 : 0;
    }
    next = at + 1;
    if (ORDINALS.has(word)) return { value: total + group, ordinal: true, next };
  }
  return { value: total + group, ordinal: false, next };
}

/** "Nineteen eighty-four", "twenty oh five". */
function asYear(tokens: readonly Token[], century: SpokenNumber): SpokenNumber | undefined {
  if (century.value < 13 || century.value > 20) return undefined;
  const oh = wordAt(tokens, century.next) === "oh";
  const at = century.next + (oh ? 1 : 0);
  if (!CARDINALS.has(wordAt(tokens, at))) return undefined;
  const rest = readWhole(tokens, at);
  if (rest.ordinal || rest.value > 99 || rest.value < 10 !== oh) return undefined;
  return { ...rest, value: century.value * 100 + rest.value };
}

/** "Zero point oh five", "two and a half". */
function withFraction(tokens: readonly Token[], whole: SpokenNumber): SpokenNumber {
  const { value, next } = whole;
  if (["and", "a", "half"].every((word, i) => wordAt(tokens, next + i) === word)) {
    return { ...whole, value: value + 0.5, next: next + 3 };
  }
  if (wordAt(tokens, next) !== "point") return whole;
  let digits = "";
  while (digits.length < 12) {
    const word = wordAt(tokens, next + 1 + digits.length);
    const digit = word === "oh" ? 0 : CARDINALS.get(word);
    if (digit === undefined || digit > 9) break;
    digits += digit;
  }
  if (!digits) return whole;
  return { ...whole, value: Number(`${value}.${digits}`), next: next + 1 + digits.length };
}

/** Reads the English number that starts at `from`, which must be a number word. */
export function readSpokenNumber(tokens: readonly Token[], from: number): SpokenNumber {
  const whole = readWhole(tokens, from);
  return whole.ordinal ? whole : (asYear(tokens, whole) ?? withFraction(tokens, whole));
}
