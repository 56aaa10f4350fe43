import type {
  Conversation,
  ConversationResult,
  Correction,
  Flip,
  Scenario,
} from "@doubleblind/core";
import { correctedScenario, correctionsBetween, correctionText } from "@doubleblind/core/internal";
import { once } from "@doubleblind/questions/internal";
import { flipsBetween } from "@doubleblind/scorers";
import { type Truth, underTruth } from "./under-truth.js";

/** Each correction that is tried costs a scoring of the conversation. */
const MOST_TRIED = 30;

/** One way in which the new truth differs from the old, and the truths that tell what it does. */
interface Change {
  correction: Correction;
  alone: Truth;
  without: Truth;
}

const keyOf = ({ check, subject, turn, before, after }: Flip): string =>
  JSON.stringify([check, subject, turn, before, after]);

/** A correction of one student is nothing to the others. */
export const concerns = ({ path }: Correction, isInvolved: (student: string) => boolean): boolean =>
  path[0] !== "students" || path[1] === undefined || isInvolved(path[1]);

/** What two sets of corrections make differ in a run, and which of it is behind a flip. */
export class TruthChanges {
  readonly #seen = new Map<string, Correction>();
  readonly #changesIn: (logged: Scenario) => Change[];

  constructor(
    private readonly before: readonly Correction[],
    after: readonly Correction[],
  ) {
    this.#changesIn = once((logged: Scenario) => {
      const found = correctionsBetween(
        correctedScenario(logged, before),
        correctedScenario(logged, after),
      );
      for (const one of found) this.#seen.set(JSON.stringify(one), one);
      return found.map((correction) => ({
        correction,
        alone: underTruth([correction]),
        without: underTruth(found.filter((other) => other !== correction)),
      }));
    });
  }

  /** Those of the conversations so far. */
  get all(): Correction[] {
    return [...this.#seen.values()];
  }

  of({ scenario, student }: Conversation): Change[] {
    return this.#changesIn(scenario).filter(({ correction }) =>
      concerns(correction, (id) => id === student?.id),
    );
  }

  /**
   * The corrections behind each flip of a conversation, found by trying: those without which it
   * would not have happened, and those that bring it about alone. `score` calls nothing.
   */
  async behind(
    logged: Conversation,
    result: ConversationResult,
    score: (conversation: Conversation) => Promise<ConversationResult>,
  ): Promise<(flip: Flip) => string[]> {
    const changes = this.of(logged);
    const start = underTruth(this.before)(logged);
    const flipped = (from: ConversationResult, to: ConversationResult): Set<string> =>
      new Set(flipsBetween(from, to).map(keyOf));
    const uncorrected = await score(start);
    const byTruth = flipped(uncorrected, result);
    const tried = byTruth.size > 0 && changes.length > 1 && changes.length <= MOST_TRIED;
    const trials: { text: string; needed: Set<string>; enough: Set<string> }[] = [];
    for (const { correction, alone, without } of tried ? changes : []) {
      trials.push({
        text: correctionText(correction),
        needed: flipped(await score(without(start)), result),
        enough: flipped(uncorrected, await score(alone(start))),
      });
    }
    const suspects =
      changes.length > MOST_TRIED
        ? [`some of ${changes.length} corrections`]
        : changes.map(({ correction }) => correctionText(correction));

    return (flip) => {
      const key = keyOf(flip);
      if (!byTruth.has(key)) return [];
      const found = trials.filter(({ needed, enough }) => needed.has(key) || enough.has(key));
      return found.length > 0 ? found.map(({ text }) => text) : suspects;
    };
  }
}
