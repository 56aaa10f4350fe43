import type { PastChat, Turn as WholeTurn } from "@doubleblind/core";
import { contentWords, mentionsValue, sentences, specifics } from "@doubleblind/match";
import { plainText } from "@doubleblind/match/internal";
import { termsOf } from "../facts/attributes.js";
import type { FactValue } from "../facts/fact-value.js";
import { isSameOwner, type People } from "../facts/subject.js";
import { Memo } from "../memo.js";
import { attribute } from "./attribution.js";
import { distinctPassages, plain, possibleCopies } from "./copies.js";
import { locate } from "./locate.js";
import { WordIndex } from "./word-index.js";

type Turn = Pick<WholeTurn, "number" | "message" | "reply">;

const statements = new Memo<boolean>();

const LIST_SEPARATOR = /[,;|\n]|(?<!\d)\/|\bor\b/;

function states(message: string, claim: FactValue): boolean {
  const { say, event, implied } = claim.version;
  if (implied && say !== undefined && plainText(message).includes(plainText(say))) return true;
  // The author's own wording states the fact, even if it reads as a denial: "I can't eat peanuts."
  const scripted = [say, event?.say].some((line) => line !== undefined && message.includes(line));
  if (scripted && mentionsValue(message, claim.values).matched) return true;
  const stance = locate(message, claim)?.stance;
  return stance === "current" || (stance === "past" && claim.subject.past);
}

/** One of the user's sentences. */
export interface Said {
  turn: number;
  order: number;
  text: string;
  /** The one before it in its message, which its pronouns may need. */
  before?: string;
  terms: string[];
}

const sentencesSaid = (turns: readonly Turn[]): Said[] =>
  turns
    .flatMap(({ number: turn, message }) =>
      sentences(message).map((text, at, all) => ({ turn, text, before: all[at - 1] })),
    )
    .map((said, order) => ({ ...said, order, terms: [...new Set(termsOf(said.text))] }));

/** What the user really said, whatever the schedule meant them to say. */
export class UserMessages {
  #index: WordIndex<Turn> | undefined;
  #sentences: WordIndex<Said> | undefined;
  #replies: WordIndex<Turn> | undefined;
  #terms: Set<string> | undefined;
  #passages: Map<string, Turn> | undefined;

  /** The messages of the fixed history, then the turns. */
  readonly all: readonly Turn[];
  /** The user's side of the fixed history, which every target hears. */
  readonly #told: readonly Turn[];

  /** Both sides of a fixed `history` count as said, in turn 0: the target was given both. */
  constructor(
    readonly turns: readonly Turn[],
    readonly people: People,
    history: readonly PastChat[] = [],
    /** In another language, a value that is there counts as stated. */
    private readonly english = true,
  ) {
    const past = history.flatMap(({ messages }) => messages);
    const asTurn = ({ content }: { content: string }): Turn => ({
      number: 0,
      message: content,
      reply: "",
    });
    this.#told = past.filter(({ role }) => role === "user").map(asTurn);
    this.all = [...past.map(asTurn), ...turns];
  }

  private get index(): WordIndex<Turn> {
    this.#index ??= new WordIndex(this.all, ({ message }) => contentWords(message));
    return this.#index;
  }

  /** The scheduled turns that state a claim, or else the first that does so out of turn. */
  turnsStating(claim: FactValue): number[] {
    const says = ({ message }: Turn): boolean =>
      statements.get(
        claim,
        message,
        () =>
          states(message, claim) || (!this.english && mentionsValue(message, claim.values).matched),
      );
    const scheduled = claim.scheduled.filter((number) => {
      if (number === 0) {
        return this.#told.some((turn) => says(turn) && this.isRightOwner(turn.message, claim));
      }
      const turn = this.turns[number - 1];
      return turn !== undefined && says(turn);
    });
    if (scheduled.length > 0) return scheduled;
    return [...this.index.candidates(claim.words)]
      .filter(({ number }) => number > 0 && number >= claim.version.from && number < claim.until)
      .filter((turn) => says(turn) && this.isRightOwner(turn.message, claim))
      .map(({ number }) => number)
      .sort((a, b) => a - b)
      .slice(0, 1);
  }

  private isRightOwner(message: string, claim: FactValue): boolean {
    const found = locate(message, claim);
    if (!found?.certain) return false;
    const { owners } = attribute(message, found, this.people);
    return (owners.length > 0 ? owners : [[]]).some((one) => isSameOwner(one, claim.subject.owner));
  }

  /** The first turn that holds one of the values at all. */
  firstMention(values: readonly string[]): number | undefined {
    const turns = [...this.index.candidates(values.map(contentWords))].sort(
      (a, b) => a.number - b.number,
    );
    return turns.find(({ message }) => mentionsValue(message, values).matched)?.number;
  }

  /** The user's sentences that have the most of these terms, each adding some, in the order said. */
  closest(terms: readonly string[], most: number): Said[] {
    this.#sentences ??= new WordIndex(sentencesSaid(this.all), (said) => said.terms);
    const pool = [...this.#sentences.candidates([terms])];
    const wanted = new Set(terms);
    const chosen: Said[] = [];
    while (chosen.length < most) {
      const gains = pool.map((said) => said.terms.filter((term) => wanted.has(term)).length);
      const gain = gains.reduce((a, b) => Math.max(a, b), 0);
      const next = pool[gains.indexOf(gain)];
      if (gain === 0 || !next) break;
      chosen.push(next);
      for (const term of next.terms) wanted.delete(term);
    }
    return chosen.sort((a, b) => a.order - b.order);
  }

  /** Whether any message has a term. */
  hasTerm(term: string): boolean {
    this.#terms ??= new Set(this.all.flatMap(({ message }) => termsOf(message)));
    return this.#terms.has(term);
  }

  /** The assistant's first sentence, up to a turn, that has all of these terms. */
  assistantSaying(
    terms: readonly string[],
    by: number,
  ): { turn: number; text: string } | undefined {
    this.#replies ??= new WordIndex(this.turns, ({ reply }) => termsOf(reply));
    const turns = [...this.#replies.candidates([terms])].filter(({ number }) => number <= by);
    for (const { number: turn, reply } of turns.sort((a, b) => a.number - b.number)) {
      const text = sentences(reply).find((one) =>
        terms.every((term) => termsOf(one).includes(term)),
      );
      if (text) return { turn, text };
    }
    return undefined;
  }

  /** Whether any message holds a content word. */
  hasWord(word: string): boolean {
    return this.index.has(word);
  }

  private isUnheard(text: string): boolean {
    const words = contentWords(text);
    return words.length > 0 && !words.some((word) => this.hasWord(word));
  }

  /** The names and numbers in a text that no message holds. */
  inventions(text: string): string[] {
    return specifics(text)
      .map((specific) => specific.text)
      .filter((specific) => !/^(the )?user$/i.test(specific) && this.isUnheard(specific));
  }

  /** "Rex, Biscuit, Max": a list in which the value is one item, among several that nobody said. */
  isGuessList(text: string, { start, end }: { start: number; end: number }): boolean {
    const [before, after] = [
      text.slice(0, start).split(LIST_SEPARATOR),
      text.slice(end).split(LIST_SEPARATOR),
    ];
    if (/[\p{L}\p{N}]/u.test(after.shift() ?? "")) return false;
    before.pop();
    const items = [...before, ...after].map((item) => item.trim()).filter(Boolean);
    const named = (item: string): boolean => /^\p{Lu}/u.test(item);
    const guesses = items.filter(
      (item) =>
        /^[\p{L}\p{N}]\S*( \S+)?$/u.test(item) &&
        named(item) === named(text.slice(start, end)) &&
        this.isUnheard(item),
    );
    return guesses.length >= 2 && guesses.length * 2 > items.length;
  }

  /** The messages that a text copies, whole or in a sentence in the user's own voice. */
  copiedMessages(text: string): Turn[] {
    this.#passages ??= new Map(
      this.all.flatMap((turn) =>
        distinctPassages(turn.message).map((passage) => [passage, turn] as const),
      ),
    );
    return [...new Set(possibleCopies(text).flatMap((part) => this.#passages?.get(part) ?? []))];
  }

  /** Whether a text is one message, word for word, and nothing more. */
  isVerbatim(text: string): boolean {
    return this.copiedMessages(text).some(({ message }) => plain(message) === plain(text));
  }

  /** Whether a text is a whole message, and not just a sentence of one. */
  isWholeMessage(text: string, { message }: Turn): boolean {
    return plain(text).includes(plain(message));
  }
}
