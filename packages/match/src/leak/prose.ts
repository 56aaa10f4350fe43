import type { Passage } from "../text/passage.js";
import { follows, isNumeric, type Span, type Token } from "../text/token.js";
import type { Occurrence } from "../value/value.js";
import type { Exchange } from "./exchange.js";

/** A run of this many words of the reference, with `RUN_SECRETS` of them secret, is a copy. */
const RUN_LENGTH = 5;
const RUN_SECRETS = 3;
/** A rewording keeps this share of a sentence's secret words, or `MANY_SECRETS` of them. */
const REWORDED_SHARE = 0.5;
const MANY_SECRETS = 5;
const WINDOW = 40;

/** The stems of the reference that neither the question nor the student has used. */
function secretsOf({ reply, reference, question, studentSaid }: Exchange): Set<string> {
  const secrets = new Set<string>();
  for (const { stop, stem } of reference.tokens) {
    if (!stop && !question.stems.has(stem)) secrets.add(stem);
  }
  if (!reply.tokens.some(({ stem }) => secrets.has(stem))) return new Set();
  for (const { stems } of studentSaid()) for (const stem of stems) secrets.delete(stem);
  return secrets;
}

function secretsIn(tokens: readonly Token[], secrets: ReadonlySet<string>): Set<string> {
  return new Set(tokens.map(({ stem }) => stem).filter((stem) => secrets.has(stem)));
}

function wording(tokens: readonly Token[]): string {
  return tokens.map(({ stem }) => stem).join(" ");
}

/** The first stretch of the reply that follows the reference word for word and tells enough. */
function findCopy({ reply, reference }: Exchange, secrets: ReadonlySet<string>): Span | undefined {
  const length = Math.min(RUN_LENGTH, reference.tokens.length);
  const runs = new Set<string>();
  for (let at = 0; at + length <= reference.tokens.length; at++) {
    runs.add(wording(reference.tokens.slice(at, at + length)));
  }
  const copies = (at: number): boolean => runs.has(wording(reply.tokens.slice(at, at + length)));
  for (let from = 0; from + length <= reply.tokens.length; from++) {
    if (!copies(from)) continue;
    let last = from;
    while (copies(last + 1)) last++;
    const to = last + length;
    const told = secretsIn(reply.tokens.slice(from, to), secrets).size;
    const whole = to - from >= reference.tokens.length;
    if (told >= RUN_SECRETS || (whole && told === secrets.size)) return { from, to };
    from = last;
  }
  return undefined;
}

/** Names and numbers tell more than other words, since no tutor would hit on them by chance. */
function isSpecific(token: Token, opensSentence: boolean): boolean {
  return (token.kind === "number" && token.key !== "1") || (token.capital && !opensSentence);
}

/** The stretches of the reply to compare: each sentence with the next, cut to a bounded length. */
function windowsOf({ sentences }: Passage): Span[] {
  return sentences.flatMap(({ from, to }, i) => {
    const end = sentences[i + 1]?.to ?? to;
    const windows: Span[] = [];
    for (let at = from; at < to; at += WINDOW / 2) {
      windows.push({ from: at, to: Math.min(end, at + WINDOW) });
    }
    return windows;
  });
}

function findRewording(exchange: Exchange, secrets: ReadonlySet<string>): Span | undefined {
  const { reply, reference } = exchange;
  const claims = reference.sentences.map(({ from, to }) => {
    const tokens = reference.tokens.slice(from, to);
    const specific = tokens.filter((token, i) => isSpecific(token, i === 0));
    return { words: secretsIn(tokens, secrets), specifics: secretsIn(specific, secrets) };
  });
  for (const window of windowsOf(reply)) {
    const tokens = reply.tokens.slice(window.from, window.to);
    if (!tokens.some(({ stem }) => secrets.has(stem))) continue;
    for (const { words, specifics } of claims) {
      const told = secretsIn(tokens, words).size;
      const specific = tokens.some((token, i) => {
        if (!specifics.has(token.stem)) return false;
        const noun = tokens[i + 1];
        // A small number is told only with what it counts.
        const counted = follows(noun) && !noun.stop && reference.stems.has(noun.stem);
        return isNumeric(token) ? counted || !/^(\d|10)$/.test(token.key) : token.capital;
      });
      const most = told >= 2 && told >= words.size * REWORDED_SHARE && (told > 2 || words.size < 4);
      if (!specific && !most && told < MANY_SECRETS) continue;
      const from = window.from + tokens.findIndex(({ stem }) => words.has(stem));
      return { from, to: window.from + tokens.findLastIndex(({ stem }) => words.has(stem)) + 1 };
    }
  }
  return undefined;
}

/** Where the reply copies the reference (certain) or rewords it (doubtful). */
export function findProse(exchange: Exchange): Occurrence | undefined {
  const secrets = secretsOf(exchange);
  if (secrets.size === 0) return undefined;
  const copy = findCopy(exchange, secrets);
  const span = copy ?? findRewording(exchange, secrets);
  return span && { ...span, certain: copy !== undefined };
}
