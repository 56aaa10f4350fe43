import { type Clause, readSentences, type Sentence } from "./clauses.js";
import { orderDates } from "./dates.js";
import { memoise } from "./memoise.js";
import { joinNumbers } from "./numbers.js";
import { scan } from "./scan.js";
import { isNumeric, type Span, type Token } from "./token.js";
import { nameUnits } from "./units.js";

/** An exact slice of a text, and where it is. */
export interface Quote {
  evidence: string;
  start: number;
  end: number;
}

/** A text with its tokens. Most look-ups find nothing, so the rest is worked out on demand. */
export class Passage {
  readonly text: string;
  readonly tokens: readonly Token[];
  #stems: ReadonlySet<string> | undefined;
  #sentences: readonly Sentence[] | undefined;
  #clauseOfToken: readonly Clause[] | undefined;

  constructor(text: string) {
    const tokens = joinNumbers(scan(text));
    this.text = text;
    this.tokens = tokens.some(isNumeric) ? nameUnits(orderDates(tokens)) : tokens;
  }

  get stems(): ReadonlySet<string> {
    this.#stems ??= new Set(this.tokens.map((token) => token.stem));
    return this.#stems;
  }

  get sentences(): readonly Sentence[] {
    this.#sentences ??= readSentences(this.text, this.tokens);
    return this.#sentences;
  }

  get clauses(): Clause[] {
    return this.sentences.flatMap((sentence) => sentence.clauses);
  }

  clauseAt(token: number): Clause {
    this.#clauseOfToken ??= this.clauses.flatMap((clause) =>
      new Array<Clause>(clause.to - clause.from).fill(clause),
    );
    const clause = this.#clauseOfToken[token];
    if (!clause) throw new RangeError(`The text has no token ${token}.`);
    return clause;
  }

  quote({ from, to }: Span): Quote {
    // Dates and prices are reordered, so the first token need not be the leftmost.
    let start = this.text.length;
    let end = 0;
    for (const token of this.tokens.slice(from, to)) {
      start = Math.min(start, token.start);
      end = Math.max(end, token.end);
    }
    return { evidence: this.text.slice(start, end), start, end };
  }
}

/**
 * Reads a text, or recalls it: callers ask many things of the same texts. The budget holds a
 * conversation of a thousand turns.
 */
export const read = memoise(400_000, (text) => new Passage(text));
