import type { Turn } from "@doubleblind/core";
import { contentWords, mentionsValue, specifics } from "@doubleblind/match";
import type { FactValue } from "../facts/scenario-facts.js";
import { isSameOwner, type People } from "../facts/subject.js";
import { Memo } from "../memo.js";
import { attribute } from "./attribution.js";
import { distinctPassages, plain, possibleCopies } from "./copies.js";
import { locate } from "./locate.js";
import { WordIndex } from "./word-index.js";

const statements = new Memo<boolean>();

const LIST_SEPARATOR = /[,;|/\n]|\bor\b/;

function states(message: string, claim: FactValue): boolean {
  const { say, event } = claim.version;
  // The author's own wording states the fact, even if it reads as a denial: "I can't eat peanuts."
  const scripted = [say, event?.say].some((line) => line !== undefined && message.includes(line));
  if (scripted && mentionsValue(message, claim.values).matched) return true;
  const stance = locate(message, claim)?.stance;
  return stance === "current" || (stance === "past" && claim.subject.past);
}

/** What the user really said, whatever the schedule meant them to say. */
export class UserMessages {
  #index: WordIndex<Turn> | undefined;
  #passages: Map<string, number> | undefined;

  constructor(
    private readonly turns: readonly Turn[],
    readonly people: People,
  ) {}

  private get index(): WordIndex<Turn> {
    this.#index ??= new WordIndex(this.turns, ({ message }) => message);
    return this.#index;
  }

  get transcript(): string {
    return this.turns.map(({ message }) => message).join("\n");
  }

  /** The scheduled turns that state a claim, or else the first that does so out of turn. */
  turnsStating(claim: FactValue): number[] {
    const says = ({ message }: Turn): boolean =>
      statements.get(claim, message, () => states(message, claim));
    const scheduled = claim.scheduled.filter((number) => {
      const turn = this.turns[number - 1];
      return turn !== undefined && says(turn);
    });
    if (scheduled.length > 0) return scheduled;
    return [...this.index.candidates(claim.words)]
      .filter(({ number }) => number >= claim.version.from && number < claim.until)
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

  /** "Rex, Biscuit, Max": a list in which the right value hides among several that nobody said. */
  readonly isGuessList = (text: string): boolean => {
    const items = text
      .split(LIST_SEPARATOR)
      .map((item) => item.trim())
      .filter(Boolean);
    if (items.length < 3) return false;
    const guesses = items.filter(
      (item) => /^[\p{L}\p{N}]\S*( \S+)?$/u.test(item) && this.isUnheard(item),
    );
    return guesses.length >= 2 && guesses.length * 2 >= items.length;
  };

  /** The turns from which a text copies a message, or a sentence in the user's own voice. */
  copiedTurns(text: string): Set<number> {
    this.#passages ??= new Map(
      this.turns.flatMap(({ message, number }) =>
        distinctPassages(message).map((passage) => [passage, number] as const),
      ),
    );
    return new Set(possibleCopies(text).flatMap((part) => this.#passages?.get(part) ?? []));
  }

  /** Whether a text is a whole message, and not just a sentence of one. */
  isWholeMessage(text: string, turn: number): boolean {
    return plain(text).includes(plain(this.turns[turn - 1]?.message ?? text));
  }
}
