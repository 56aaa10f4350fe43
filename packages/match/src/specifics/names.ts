import { phraseOf } from "../text/clauses.js";
import { MONTHS } from "../text/dates.js";
import type { Passage } from "../text/passage.js";
import { follows, type Span, type Token } from "../text/token.js";
import { TITLES, wordSet } from "../text/vocabulary.js";
import { isEverydayWord } from "./everyday-words.js";

const NEVER_NAMES = wordSet(`
  monday tuesday wednesday thursday friday saturday sunday hi hello hey hiya oh ah wow haha hah ha
  lol omg btw tbh imo fyi idk asap hmm ugh yay yeah yep nope thanks sorry ok okay ai tv pm diy
  mum mom dad mummy mommy daddy grandma grandpa granny nan god christmas easter`);
const INSIDE_NAMES = wordSet("of de da del della di du van von der den la le al el bin ibn");
/** What follows a name that opens a sentence: "Amara is my", "Amara and I", "Amara called". */
const AFTER_A_SUBJECT =
  /^((is|was) (my|your|our|his|her|a|an|from|home|where|\d+|\S+ing)|and (i|me|his|her)|has|had|does|did|will|would|just|always|never|also|still|said|says|told|thinks|came|went|got|made|gave|sent|left|lives|works|loves|likes|hates|wants|[a-z]{3,}ed)\b/;

function couldBeName(text: string, token: Token | undefined): boolean {
  if (!token?.capital || token.kind !== "word" || token.stop) return false;
  if (NEVER_NAMES.has(token.key) || NEVER_NAMES.has(token.word)) return false;
  if (MONTHS.get(token.word) === token.word || TITLES.has(token.word)) return false;
  // Capitals for emphasis: "I LOVE it".
  const written = text.slice(token.start, token.end);
  return written !== written.toUpperCase() || token.word.length === 1 || !isEverydayWord(token);
}

function endOfName({ text, tokens }: Passage, from: number, limit: number): number {
  let to = from + 1;
  while (to < limit && !tokens[to - 1]?.possessive) {
    const next = tokens[to];
    const afterInitial = (tokens[to - 1]?.word.length ?? 0) <= 2 && next?.gap === ". ";
    if (!afterInitial && !follows(next)) break;
    if (couldBeName(text, next)) to += 1;
    else if (INSIDE_NAMES.has(next?.word ?? "") && couldBeName(text, tokens[to + 1])) to += 2;
    else break;
  }
  return to;
}

/** A quotation, a list item or the text after a label starts with a capital, as a sentence does. */
function isQuotedOrListed(tokens: readonly Token[], at: number): boolean {
  const before = tokens[at - 1]?.word ?? "";
  if (TITLES.has(before) || /^(is|was|called|named)$/.test(before)) return false;
  return /[:"“—]|^[.)] /.test(tokens[at]?.gap ?? "");
}

/** Any word has a capital at the start of a sentence, so there a name needs another sign. */
function opensAsName({ tokens }: Passage, { from, to }: Span, elsewhere: Set<string>): boolean {
  const [first, next] = [tokens[from], tokens[to]];
  if (!first || elsewhere.has(first.word)) return true;
  if (isEverydayWord(first)) return false;
  if (to - from > 1 || first.possessive) return true;
  if (
    /(ing|ly|ed|tion|ness|ment|ery|ity|ism|ic|ogy|ful|ous)s?$/.test(first.word) &&
    first.word.length > 5
  )
    return false;
  if (next?.gap === ", ") return /^(my|your|our|his|her)$/.test(next.word);
  const alone = !next || /[.!?\n]/.test(next.gap);
  if (alone) return tokens.length === 1 || first.gap.includes(":");
  return follows(next) && AFTER_A_SUBJECT.test(phraseOf(tokens, to, to + 2));
}

/** The proper names in a text, known by their capitals. */
export function findNames(passage: Passage): Span[] {
  const { text, tokens } = passage;
  const found: (Span & { opens: boolean })[] = [];
  for (const sentence of passage.sentences) {
    for (let from = sentence.from; from < sentence.to; from++) {
      const token = tokens[from];
      if (!token || !couldBeName(text, token)) continue;
      const opens = from === sentence.from || isQuotedOrListed(tokens, from);
      const to = endOfName(passage, from, sentence.to);
      // In "Visited Lisbon today", the name starts at the second word.
      const verb = isEverydayWord(token) || /...(ing|ed)$/.test(token.word);
      if (opens && to - from > 1 && verb && !/^(new|north|south|east|west)$/.test(token.word))
        continue;
      if (to - from > 1 || token.word.length > 1)
        found.push({ from, to, opens: opens && to - from === 1 });
      from = to - 1;
    }
  }
  const sure = found.filter(({ opens }) => !opens);
  const elsewhere = new Set(
    sure.flatMap(({ from, to }) => tokens.slice(from, to).map(({ word }) => word)),
  );
  return found.filter((span) => !span.opens || opensAsName(passage, span, elsewhere));
}
