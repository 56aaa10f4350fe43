import { isYear } from "../text/dates.js";
import type { Passage } from "../text/passage.js";
import { follows, isNumeric, type Span, type Token } from "../text/token.js";
import { resembles } from "./spelling.js";
import type { Value } from "./value.js";

const ENOUGH = 0.6;
const ENOUGH_ALONE = 0.5;
const LONGEST_VALUE = 40;

function same(wanted: Token, found: Token): boolean {
  if (isNumeric(wanted) && isNumeric(found) && wanted.kind !== found.kind) {
    return wanted.key.replace(/\D\D$/, "") === found.key.replace(/\D\D$/, "");
  }
  return resembles(wanted, found);
}

/** Whether another word stands where a missing one belongs: "junior engineer", "37 weeks". */
function isReplaced(tokens: readonly Token[], content: readonly Token[], at: number[]): boolean {
  return content.some((missing, i) => {
    if (at[i] !== -1) return false;
    const [left = -1, right = -1] = [at[i - 1], at[i + 1]];
    const rivals = [
      left >= 0 && follows(missing) && follows(tokens[left + 1]) ? left + 1 : -1,
      right >= 0 && follows(content[i + 1]) && follows(tokens[right]) ? right - 1 : -1,
    ];
    return rivals.some((place) => {
      const rival = tokens[place];
      if (!rival || rival.stop || at.includes(place)) return false;
      return isNumeric(content[i - 1]) || rival.capital === missing.capital;
    });
  });
}

/** The words that an answer has to supply: those that the question did not. */
function needed(value: Value, question: Passage | undefined): readonly Token[] {
  const { content } = value;
  if (!question) return content;
  const year = content.filter(isYear);
  if (question.stems.has("year") && year.length === 1) return year;
  return content.filter((token) => !question.stems.has(token.stem) || isNumeric(token));
}

function isEnough(tokens: readonly Token[], wanted: readonly Token[], kept: Token[]): boolean {
  if (wanted.some((token) => isNumeric(token) && !kept.includes(token))) return false;
  const share = wanted.filter((token) => kept.includes(token)).length / wanted.length;
  if (share >= ENOUGH) return true;
  // A number may go without its unit, and a bare answer may be the head of a longer one.
  if (wanted.every((t) => kept.includes(t) || t.kind === "unit" || t.word === "old")) return true;
  const bare = tokens.length < 12 && tokens.filter(({ stop }) => !stop).length === kept.length;
  return bare && share >= ENOUGH_ALONE;
}

/** Places where most of a value's words and all of its numbers stand close together. */
export function findReworded(
  passage: Passage,
  value: Value,
  question: Passage | undefined,
): Span[] {
  const { tokens } = passage;
  const { content } = value;
  const found: Span[] = [];
  if (content.length > LONGEST_VALUE || content[0]?.kind === "character") return found;
  const reach = 2 * value.tokens.length + 3;
  let wanted: readonly Token[] | undefined;
  for (let from = 0, token = tokens[0]; token; token = tokens[++from]) {
    const first = token;
    if (first.stop || !content.some((word) => same(word, first))) continue;
    wanted ??= needed(value, question);
    if (wanted.length === 0) break;
    const window = tokens.slice(from, Math.min(from + reach, passage.clauseAt(from).sentence.to));
    const at = content.map((word) => {
      const offset = window.findIndex((other) => !other.stop && same(word, other));
      return offset < 0 ? -1 : from + offset;
    });
    const kept = content.filter((_, i) => at[i] !== -1);
    if (!isEnough(tokens, wanted, kept) || isReplaced(tokens, content, at)) continue;
    const to = Math.max(...at) + 1;
    found.push({ from, to });
    from = to - 1;
  }
  return found;
}
