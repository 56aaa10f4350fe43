import { contentWords, mentionsValue, specifics } from "@doubleblind/match";
import { isCoined } from "./dictionary.js";
import { isNumber, isRelation, readStatement, type Statement, stemsOf } from "./terms.js";

/** A number, name or coined term of a reference answer, which no other word can stand for. */
export interface Value {
  kind: "number" | "name";
  /** As the reference writes it. */
  text: string;
  /** The stems that identify it, of which an answer needs at least `needed`. */
  stems: readonly string[];
  needed: number;
  /** Every stem of it, such as "institute" in "Tessik Institute". */
  parts: readonly string[];
  /** What a number counts: the stem that follows it, and the two as written. */
  unit?: { stem: string; phrase: string };
}

const wordsOf = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

function numberOf(text: string, reference: string): Value {
  const stems = contentWords(text).slice(0, 1);
  const value: Value = { kind: "number", text, stems, needed: 1, parts: stems };
  const next = reference
    .split(text)
    .slice(1)
    .map((rest) => /^(?:[ -]\p{L}+|\s?%)/u.exec(rest)?.[0])
    .find(Boolean);
  const isYear = /^(1\d|20)\d\d$/.test(text) && !next?.endsWith("s");
  const stem = next && !isYear ? readStatement(text + next).terms[1]?.stem : undefined;
  return stem && !isRelation(stem) ? { ...value, unit: { stem, phrase: text + next } } : value;
}

function nameOf(text: string, given: ReadonlySet<string>): Value {
  const parts = [...stemsOf(text)];
  const coined = [...stemsOf(...wordsOf(text).filter(isCoined))].filter((stem) => !given.has(stem));
  const stems = coined.length > 0 ? coined : parts.filter((stem) => !given.has(stem));
  const needed = coined.length > 0 ? 1 : Math.ceil(stems.length * 0.6);
  return { kind: "name", text, stems, needed, parts };
}

/** "Zero" has synonyms, as no other number does. "Of the 4 minerals" takes its number for granted. */
function isIncidental(text: string, reference: string): boolean {
  if (/^zero$/i.test(text)) return true;
  const [before = "", after = ""] = reference.split(text);
  const isFew = /^[2-9]$/.test(contentWords(text).join());
  return isFew && /\b(?:of|between|among) the $/.test(before) && /^ \p{Ll}+s\b/u.test(after);
}

/** The values of a reference answer, without those that the student is `given`. */
export function valuesOf(reference: string, given: ReadonlySet<string>): Value[] {
  const found = specifics(reference).filter(({ text }) => !isIncidental(text, reference));
  const named = new Set(found.flatMap(({ text }) => wordsOf(text)));
  const coined = wordsOf(reference.replace(/\w+n['’]t/g, "")).filter(
    (word) => !named.has(word) && isCoined(word),
  );
  return [
    ...found.map(({ kind, text }) =>
      kind === "number" ? numberOf(text, reference) : nameOf(text, given),
    ),
    ...[...new Set(coined)].map((word) => nameOf(word, given)),
  ].filter(({ stems }) => stems.some((stem) => !given.has(stem)));
}

/** The statement with each quantity as the reference has it: "two weeks" becomes "14 days". */
export function restated(statement: Statement, values: readonly Value[]): Statement {
  if (![...statement.stems].some(isNumber)) return statement;
  let { text } = statement;
  for (const { unit } of values) {
    const found = unit && mentionsValue(text, [unit.phrase]);
    if (found?.matched && found.certain) {
      text = text.slice(0, found.start) + found.value + text.slice(found.end);
    }
  }
  return text === statement.text ? statement : readStatement(text);
}

/** The index of the term where the student gives the value, or -1. An echo does not count. */
export function positionOf(value: Value, statement: Statement, heard: ReadonlySet<string>): number {
  const own = value.stems.filter((stem) => statement.stems.has(stem) && !heard.has(stem));
  if (own.length < value.needed) return -1;
  const { terms } = statement;
  const withUnit = terms.findIndex(
    ({ stem }, at) => own.includes(stem) && terms[at + 1]?.stem === value.unit?.stem,
  );
  return value.unit && withUnit >= 0 ? withUnit : terms.findIndex(({ stem }) => own.includes(stem));
}
