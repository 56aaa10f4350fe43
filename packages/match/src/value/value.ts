import { memoise } from "../text/memoise.js";
import { Passage } from "../text/passage.js";
import { isNumeric, type Span, type Token } from "../text/token.js";
import { amountOf } from "../text/units.js";
import { ARTICLES, TITLES, wordSet } from "../text/vocabulary.js";
import { isCode } from "./codes.js";

/** A value to look for, read once. */
export interface Value {
  written: string;
  /** Its tokens, less a leading article. */
  tokens: readonly Token[];
  /** Its content words, less titles and asides: what a rewording must keep. */
  content: readonly Token[];
  /** Every content word is capitalised. */
  name: boolean;
  /** Set when it is only a number and a unit that converts. */
  amount: string | undefined;
  /** Set when it is a blood group or a grade, whose sign is part of it. */
  sign: "+" | "-" | undefined;
  /** It counts only as it is written, whole. */
  code: boolean;
  /** Shorter ways to say it: "Portland" for "Portland, Oregon". */
  shortForms: readonly Value[];
}

/** A place where a text holds a value. */
export interface Occurrence extends Span {
  certain: boolean;
}

const VAGUE = wordSet("approximately roughly nearly almost circa jr sr inc ltd llc plc");
const NAME_PARTICLES = wordSet("de da del della di du van von der den la le al el bin ibn y");

function parse(written: string, shortForms: readonly Value[]): Value {
  const all = new Passage(written).tokens;
  // The article in "a week" is its number: "nine weeks" does not state it.
  const single = /^an? (minute|hour|day|week|month|year|decade)$/i.exec(written.trim())?.[1];
  if (single) return { ...parse(`1 ${single}`, []), written, tokens: all };
  const tokens = all.length > 1 && ARTICLES.has(all[0]?.word ?? "") ? all.slice(1) : all;
  const content = tokens.filter(
    (token, i) =>
      !token.stop &&
      !VAGUE.has(token.word) &&
      !(i === 0 && token.capital && TITLES.has(token.word)) &&
      !(i > 0 && NAME_PARTICLES.has(token.word)),
  );
  const name = content.length > 0 && content.every((token) => token.capital && !isNumeric(token));
  const amount = tokens.length === 2 ? amountOf(tokens[0], tokens[1]) : undefined;
  const signed = /^\p{L}{1,2} ?([-+−–])$/u.exec(written.trim())?.[1];
  const sign = signed === undefined || signed === "+" ? signed : "-";
  // "5km", "3rd" and "40k" are amounts, which have other spellings.
  const counted = tokens.every(({ kind }) => kind !== "word");
  const code = isCode(written.trim(), counted);
  return { written, tokens, content, name, amount, sign, code, shortForms };
}

function shorten(written: string): string[] {
  const plain = written.replace(/\([^()]*\)/g, " ").trim();
  const place = /^(\p{Lu}[^,\d]*), \p{Lu}[^,\d]*(?:, \p{Lu}[^,\d]*)?$/u.exec(plain)?.[1];
  const bare = /^(?:in|at|on) (.+)/.exec(plain)?.[1];
  return [plain, place ?? "", bare ?? ""].filter((form) => form !== "" && form !== written.trim());
}

export const readValue = memoise(100_000, (written) =>
  parse(
    written,
    shorten(written).map((form) => parse(form, [])),
  ),
);
