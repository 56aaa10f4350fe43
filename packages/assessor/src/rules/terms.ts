import { contentWords, specifics } from "@doubleblind/match";
import { canonical, isFiller } from "./lexicon.js";

/** One word that carries meaning. */
export interface Term {
  /** Shared with its synonyms. Relations of order and size start with `_`. */
  stem: string;
  /** Counts the text's clauses from 0. */
  clause: number;
  negated: boolean;
  /** Followed by "by", as in "was beaten by". */
  passive: boolean;
}

/** A text as the rules read it. */
export interface Statement {
  text: string;
  terms: readonly Term[];
  stems: ReadonlySet<string>;
}

const NOT = "(?:not|no|never|cannot|\\w+n't)(?: (?:be|go|get|rise|fall|drop|ever|to))*";
const ABOVE = "(?:(?:more|greater|higher|longer) than|above|exceed(?:s|ed|ing)?|over(?= \\d))";
const BELOW = "(?:(?:less|fewer|lower|shorter) than|below|(?:under|within)(?= \\d))";
/** In order: a denied bound is the opposite bound, and must be read before any other denial. */
const RELATIONS = Object.entries({
  [`${NOT} ${ABOVE}|at most|up to(?= \\d)`]: "_below",
  [`${NOT} ${BELOW}|at least`]: "_above",
  "more (?!than)(\\w+) than": "$1 _above",
  "(?:less|fewer) (?!than)(\\w+) than": "$1 _below",
  [ABOVE]: "_above",
  [BELOW]: "_below",
  "before|prior to|followed by": "_before",
  after: "_after",
  "not only|no doubt|without (?:a )?doubt|if i'm not mistaken|no less": "",
  "not|no|never|cannot|\\w+n't|neither|nor|none|nothing|nobody|without|instead of|rather than":
    "_not",
  "forbid(?:s|den)?|banned|barred|prohibit(?:s|ed)?|unable|false that|myth|wrong to": "_not",
  by: "_by",
  "(?:go(?:es|ing)?|went|gone) up|(?:gets?|got|getting|becomes?) (?:bigger|larger|greater)": "rise",
  "(?:go(?:es|ing)?|went|gone) down|(?:gets?|got|getting|becomes?) (?:smaller|less)": "fall",
}).map(([pattern, mark]) => ({ pattern: new RegExp(`\\b(?:${pattern})\\b`, "gi"), mark }));

const CLAUSE_BREAK =
  /[,;:()—–]|[.!?]\s| - |\b(?:and|but|while|whereas|because|so|then|which|although|though|unless)\b/i;

function withDigits(text: string): string {
  let [done, rest] = ["", text];
  for (const { kind, text: written, value } of specifics(text)) {
    // Only these could be cut in two at a clause break: "1,200" and "a hundred and five".
    const at = kind === "number" && /,|\D{3}/.test(written) ? rest.indexOf(written) : -1;
    if (at < 0) continue;
    const [plain = value] = contentWords(written);
    [done, rest] = [done + rest.slice(0, at) + plain, rest.slice(at + written.length)];
  }
  return done + rest;
}

function termsOfClause(text: string, clause: number): Term[] {
  const terms: Term[] = [];
  let negated = false;
  for (const piece of text.split(/\b(_(?:not|by|above|below|before|after))\b/)) {
    if (piece === "_not") negated = true;
    else if (piece === "_by") {
      const verb = terms.at(-1);
      if (verb) verb.passive = true;
    } else {
      const stems = /^_\w+$/.test(piece) ? [piece] : contentWords(piece);
      for (const stem of stems) {
        if (!isFiller(stem)) terms.push({ stem: canonical(stem), clause, negated, passive: false });
      }
    }
  }
  return terms;
}

export function readStatement(text: string): Statement {
  const marked = RELATIONS.reduce(
    (done, { pattern, mark }) => done.replace(pattern, mark),
    withDigits(text.replaceAll("’", "'").replaceAll("_", " ")).replace(
      /\b(Dr|Prof|Mrs?|St)\./g,
      "",
    ),
  );
  const terms = marked.split(CLAUSE_BREAK).flatMap(termsOfClause);
  return { text, terms, stems: new Set(terms.map(({ stem }) => stem)) };
}

export function stemsOf(...texts: readonly string[]): Set<string> {
  return new Set(texts.flatMap((text) => [...readStatement(text).stems]));
}

export function isNumber(stem: string): boolean {
  return /^-?\d/.test(stem);
}

export function isRelation(stem: string): boolean {
  return stem.startsWith("_");
}
