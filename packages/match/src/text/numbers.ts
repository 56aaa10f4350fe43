import { isNumberWord, readSpokenNumber, scaleOf } from "./number-words.js";
import { follows, reread, type Token } from "./token.js";
import { wordSet } from "./vocabulary.js";

const BEFORE_PRONOUN_ONE = wordSet(`
  no the this that which any every each some another other good great new old big little last next
  right wrong best first tough hard tricky nice loved`);
const AFTER_PRONOUN_ONE = wordSet(`
  of another thing more last who that can could might would should must moment sec way`);
const ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split(" ");

export function ordinalKey(value: number): string {
  const teen = value % 100 > 10 && value % 100 < 14;
  return `${value}${(teen ? undefined : ["th", "st", "nd", "rd"][value % 10]) ?? "th"}`;
}

/** "No one", "one of them", "wait a second": number words that count nothing. */
function isIdiom(token: Token, before: Token | undefined, after: Token | undefined): boolean {
  const previous = follows(token) ? before : undefined;
  if (token.word === "second") {
    return previous?.kind === "number" || /^(a|per|one)$/.test(previous?.word ?? "");
  }
  if (token.word !== "one") return false;
  const next = follows(after) ? after.word : "";
  if (scaleOf(next) || after?.gap === "-") return false;
  return BEFORE_PRONOUN_ONE.has(previous?.word ?? "") || AFTER_PRONOUN_ONE.has(next);
}

/** A number together with the token after it: "3rd", "1990s", "40k", "1.5 million". */
function withSuffix(number: Token, suffix: Token | undefined): Token | undefined {
  const value = Number(number.key);
  if (!follows(suffix) || !Number.isFinite(value)) return undefined;
  const joined = suffix.gap === "";
  if (joined && /^(st|nd|rd|th)$/.test(suffix.word)) {
    return reread(number, "ordinal", ordinalKey(value), suffix.end);
  }
  if (joined && suffix.word === "s" && value % 10 === 0) {
    return reread(number, "number", `${number.key}s`, suffix.end);
  }
  const scale = joined && suffix.word === "k" ? 1000 : scaleOf(suffix.word);
  if (!scale) return undefined;
  return reread(number, "number", String(Number((value * scale).toPrecision(15))), suffix.end);
}

/** A dash is a sign only where it cannot be a range, a subtraction or a bullet. */
function isNegative(token: Token, before: Token | undefined): boolean {
  if (token.gap === " " || before?.kind === "number") return false;
  return before ? /[ (][-−]$/.test(token.gap) : /^[-−]$/.test(token.gap);
}

/** Makes each number one token, whose key is in digits. */
export function joinNumbers(tokens: readonly Token[]): Token[] {
  const joined: Token[] = [];
  for (let at = 0, token = tokens[0]; token; token = tokens[at]) {
    const before = joined.at(-1);
    let read = token;
    let next = at + 1;
    if (isNumberWord(token.word) && !isIdiom(token, before, tokens[next])) {
      const { value, ordinal, next: after } = readSpokenNumber(tokens, at);
      next = after;
      const key = ordinal ? ordinalKey(value) : String(value);
      read = reread(token, ordinal ? "ordinal" : "number", key, tokens[next - 1]?.end);
    } else if (token.capital && before?.capital && token.word.length > 1 && follows(token)) {
      const roman = ROMAN.indexOf(token.word) + 1;
      if (roman > 0 && token.word !== "xi") read = reread(token, "number", String(roman));
    }
    if (read.kind === "number") {
      const suffixed = withSuffix(read, tokens[next]);
      if (suffixed) [read, next] = [suffixed, next + 1];
      if (isNegative(read, before)) {
        read = { ...reread(read, read.kind, `-${read.key}`), start: read.start - 1, gap: " " };
      } else if (/^(minus|negative)$/.test(before?.word ?? "") && follows(read)) {
        const subtraction = joined.at(-2)?.kind === "number";
        const sign = subtraction ? undefined : joined.pop();
        if (sign) read = reread(sign, read.kind, `-${read.key}`, read.end);
      }
    }
    joined.push(read);
    at = next;
  }
  return joined;
}
