import type { Passage } from "../text/passage.js";
import type { Span } from "../text/token.js";
import { lacksSign } from "./boundaries.js";
import { isOtherCode } from "./codes.js";
import { findExact } from "./find-exact.js";
import { findAcronym, findName } from "./find-name.js";
import { findReworded } from "./find-reworded.js";
import type { Occurrence, Value } from "./value.js";

/** "Portland, Maine" is not a short form of "Portland, Oregon". */
function isQualifiedOtherwise({ tokens }: Passage, { to }: Span, value: Value): boolean {
  const next = tokens[to];
  if (next?.gap !== ", " || !next.capital || next.stop || !value.written.includes(","))
    return false;
  // Two letters are a postal code, which need only start alike.
  const code = next.word.length === 2;
  return !value.content
    .slice(1)
    .some(({ word }) => word === next.word || (code && word[0] === next.word[0]));
}

function findSpans(passage: Passage, value: Value, question: Passage | undefined): Span[] {
  const own = value.name
    ? findName(passage, value, question).concat(findAcronym(passage, value))
    : findReworded(passage, value, question);
  return own.concat(...value.shortForms.map((form) => findExact(passage, form)));
}

/** Places that probably mean the value without spelling it out. None is certain. */
export function findLoose(passage: Passage, value: Value, question?: Passage): Occurrence[] {
  if (value.code) return [];
  return findSpans(passage, value, question)
    .filter((span) => !isOtherCode(passage, span, value))
    .filter(
      (span) => !isQualifiedOtherwise(passage, span, value) && !lacksSign(passage, span, value),
    )
    .map(({ from, to }) => ({ from, to, certain: false }));
}
