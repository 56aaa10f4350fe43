import type { Passage } from "../text/passage.js";
import { follows, isNumeric, type Token } from "../text/token.js";
import { amountOf } from "../text/units.js";
import { wordSet } from "../text/vocabulary.js";
import { isOrdinaryWord, lacksSign, splitsWord } from "./boundaries.js";
import { isOtherCode } from "./codes.js";
import type { Occurrence, Value } from "./value.js";

const MOST_PIECES = 4;
/** Words that may stand between a number and what it counts, and change neither. */
const STRESSES = wordSet(
  "key main core full whole entire complete consecutive straight distinct different separate",
);

/** How many tokens from `at` spell `whole` between them: "ice cream", "e-mail", "J. K.". */
function piecesOf(whole: Token, tokens: readonly Token[], at: number): number {
  let spelt = "";
  let ordinary = false;
  for (let count = 1; count <= MOST_PIECES; count++) {
    const piece = tokens[at + count - 1];
    if (!piece || isNumeric(whole) || !whole.word.startsWith(spelt + piece.word[0])) return 0;
    const initial = piece.word.length === 1 && piece.gap === ". ";
    if (count > 1 && !follows(piece) && !initial) return 0;
    // "Just in" is not Justin, nor "I ran" Iran.
    ordinary ||= piece.stop;
    if (count > 1 && ordinary && piece.gap === " ") return 0;
    if (spelt + piece.word === whole.word || spelt + piece.key === whole.key) return count;
    spelt += piece.word;
  }
  return 0;
}

/** Williams is not William, though dogs are a dog. */
function isOtherName(wanted: Token, found: Token): boolean {
  if (!wanted.capital || !found.capital || wanted.possessive || found.possessive) return false;
  return wanted.kind === "word" && wanted.word !== found.word && wanted.word.length > 4;
}

function matchAt(tokens: readonly Token[], from: number, value: Value): Occurrence | undefined {
  let at = from;
  let certain = true;
  for (let i = 0, wanted = value.tokens[0]; wanted; wanted = value.tokens[i]) {
    const found = tokens[at];
    if (!found) return undefined;
    // A phrase does not run on into the next sentence or line.
    if (i > 0 && found.gap !== wanted.gap && /[!?;\n]|\. /.test(found.gap)) {
      if ((tokens[at - 1]?.word.length ?? 0) > 4 && !/[.!?;\n]/.test(wanted.gap)) return undefined;
    }
    if (wanted.key === found.key || (wanted.word === found.word && !isNumeric(wanted))) {
      if (isOtherName(wanted, found) && found.word.length > 3) {
        if (i > 0 && value.name) return undefined;
        certain = false;
      }
      [i, at] = [i + 1, at + 1];
      continue;
    }
    if (i > 0 && isNumeric(tokens[at - 1]) && follows(found) && STRESSES.has(found.word)) {
      at += 1;
      continue;
    }
    const inText = piecesOf(wanted, tokens, at);
    const inValue = inText > 1 ? 1 : piecesOf(found, value.tokens, i);
    if (inText < 2 && inValue < 2) return undefined;
    [i, at] = [i + inValue, at + Math.max(inText, 1)];
  }
  return { from, to: at, certain };
}

/** Every place where the whole value stands, in any equivalent spelling. */
export function findExact(passage: Passage, value: Value): Occurrence[] {
  const { tokens } = passage;
  const found: Occurrence[] = [];
  const first = value.tokens[0];
  if (!first) return found;
  const initial = first.word.charCodeAt(0);
  for (let from = 0, token = tokens[0]; token; token = tokens[++from]) {
    if (value.amount && amountOf(token, tokens[from + 1]) === value.amount) {
      found.push({ from, to: from + 2, certain: true });
      continue;
    }
    if (token.word.charCodeAt(0) !== initial && token.key !== first.key) continue;
    const occurrence = matchAt(tokens, from, value);
    if (!occurrence || splitsWord(passage, occurrence)) continue;
    if (lacksSign(passage, occurrence, value) || isOtherCode(passage, occurrence, value)) continue;
    if (value.tokens.length > 1 || !isOrdinaryWord(passage, from, first)) found.push(occurrence);
  }
  return found;
}
