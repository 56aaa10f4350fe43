import type { Passage } from "../text/passage.js";
import { follows, type Span, type Token } from "../text/token.js";
import { TITLES, wordSet } from "../text/vocabulary.js";
import { isOrdinaryWord } from "./boundaries.js";
import { resembles } from "./spelling.js";
import type { Value } from "./value.js";

/** Words in a name that identify nothing without the rest of it. */
const GENERIC = wordSet(`
  new old north south east west northern southern eastern western central upper lower great little
  big grand san santa los las saint st port fort mount lake river sea ocean bay island islands city
  town county state states united national international royal general republic kingdom university
  college school institute hospital bank company corporation group street road avenue park church
  house center centre king queen prince princess president war battle act red blue green black white`);
const LONGEST_NAME = 6;

function isNamePart(token: Token | undefined): token is Token {
  if (!token?.capital || token.kind !== "word" || TITLES.has(token.word)) return false;
  return !token.stop || (token.word.length === 1 && token.word !== "i");
}

function continuesName(tokens: readonly Token[], at: number): boolean {
  const [before, token] = [tokens[at - 1], tokens[at]];
  if (!isNamePart(before) || !isNamePart(token) || before.possessive) return false;
  const afterInitial = before.word.length <= 2 && /^\. ?$/.test(token.gap);
  return afterInitial || /^ ?["“”]? ?$|^-$/.test(token.gap);
}

/** The whole capitalised name around the token at `at`. */
function nameAround(tokens: readonly Token[], at: number): Span {
  let [from, to] = [at, at + 1];
  while (at - from < LONGEST_NAME && continuesName(tokens, from)) from--;
  while (to - at < LONGEST_NAME && continuesName(tokens, to)) to++;
  return { from, to };
}

/** The same name, its initial, or its start: "Chris" for "Christopher". */
function standsFor(a: Token, b: Token): boolean {
  const [short, long] = a.word.length < b.word.length ? [a.word, b.word] : [b.word, a.word];
  const clipped = short.length === 1 || (short.length >= 3 && long.length - short.length > 2);
  return resembles(a, b) || (clipped && long.startsWith(short));
}

/** Whether two names can be of one person or place: one may say more, but none may differ. */
function agrees(wanted: readonly Token[], found: readonly Token[]): boolean {
  const surname = wanted.at(-1);
  const same = (a: Token, b: Token): boolean =>
    a === surname && b.word.length > 1 ? resembles(a, b) : standsFor(a, b);
  const missing = wanted.filter((a) => !found.some((b) => same(a, b)));
  const extra = found.filter((b) => !wanted.some((a) => same(a, b)));
  if (missing.length === 0) return true;
  // The opening words of a long title may open another.
  if (extra.length === 0) return missing.length < 2 || !missing.some((part) => part === surname);
  const initials = wanted.slice(0, -1).map(({ word }) => word[0]);
  if (found.length === 2 && extra[0]?.word === initials.join("")) return true;
  // With the first and last names in place, the rest are middle names and titles.
  return missing.every((part) => part !== wanted[0] && part !== surname);
}

function identifies(part: Token, question: Passage | undefined): boolean {
  return part.word.length > 2 && !GENERIC.has(part.word) && !question?.stems.has(part.stem);
}

/** Places where a name stands in part, with initials, or with a middle name added. */
export function findName(passage: Passage, value: Value, question: Passage | undefined): Span[] {
  const { tokens } = passage;
  // In "Portland, Oregon", only the words before the comma name the place.
  const comma = value.content.findIndex(({ gap }, i) => i > 0 && gap.includes(","));
  const content = comma > 0 ? value.content.slice(0, comma) : value.content;
  const found: Span[] = [];
  for (let at = 0, token = tokens[0]; token; token = tokens[++at]) {
    if (token.stop) continue;
    const seen = token;
    const part = content.find((wanted) => resembles(wanted, seen));
    if (!part || !identifies(part, question) || isOrdinaryWord(passage, at, part)) continue;
    const span = nameAround(tokens, at);
    const name = tokens.slice(span.from, span.to);
    if (name.length === 1 && content.length > 1) {
      // Alone, only an end of a short name will do, and in lower case only as the whole text.
      const telling = content.filter((wanted) => identifies(wanted, question));
      if (telling.length > 3 || (part !== telling[0] && part !== telling.at(-1))) continue;
      if (!token.capital && tokens.length > 1) continue;
      const [link, rest] = [tokens[at + 1], tokens[at + 2]];
      if (follows(link) && link.word === "of" && isNamePart(rest)) continue;
      if (tokens[at - 1]?.word === "of" && isNamePart(tokens[at - 2])) continue;
    }
    if (agrees(content, name)) found.push(span);
    at = span.to - 1;
  }
  return found;
}

function initialsOf(tokens: readonly Token[]): string {
  return tokens.map(({ word }) => word[0]).join("");
}

function isAcronym(text: string, token: Token): boolean {
  return token.capital && /^[A-Z.]{2,12}$/.test(text.slice(token.start, token.end));
}

/** "NYC" for "New York City", and the other way round. */
export function findAcronym({ text, tokens }: Passage, value: Value): Span[] {
  const found: Span[] = [];
  const [first, second] = value.content;
  if (!first || (!second && (first.word.length < 3 || !isAcronym(value.written, first)))) return [];
  const letters = second ? initialsOf(value.content) : first.word;
  for (let at = 0, token = tokens[0]; token; token = tokens[++at]) {
    if (!token.capital || token.word[0] !== letters[0]) continue;
    if (second) {
      if (token.word === letters && isAcronym(text, token)) found.push({ from: at, to: at + 1 });
      continue;
    }
    const span = nameAround(tokens, at);
    if (initialsOf(tokens.slice(span.from, span.to)) === letters) found.push(span);
  }
  return found;
}
