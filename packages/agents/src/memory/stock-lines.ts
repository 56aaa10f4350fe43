import type { MemoryScenario, Step } from "@doubleblind/core";
import { factHistories, type Random, seededRandom } from "@doubleblind/core/internal";
import { mentionsValue } from "@doubleblind/match";
import { spellings } from "./fact-wording.js";
import type { Moment } from "./guards/guard.js";
import { PHRASES } from "./stock-phrases.js";

type Sort = keyof typeof PHRASES;

/** Up to this message, the first few lines of each sort are enough. */
const SHORT_CHAT = 20;
const FIRST_FEW: Record<Sort, number> = {
  helloAgain: 3,
  deflect: 4,
  again: 3,
  smallTalk: 4,
  goodbye: 3,
};

/** The steps that need a line of each sort. A question may be dodged at any. */
const NEEDS: Record<Sort, (step: Step) => boolean> = {
  helloAgain: ({ newSession }) => newSession === true,
  deflect: () => true,
  again: ({ rementions }) => rementions.length > 0,
  smallTalk: ({ targets, rementions, say }) => targets.length + rementions.length === 0 && !say,
  goodbye: ({ closing }) => closing === true,
};

const decks = new WeakMap<MemoryScenario, Partial<Record<Sort, string[]>>>();

/** A scenario's lines of one sort, shuffled, without any that would give away one of its values. */
function deckOf(scenario: MemoryScenario, sort: Sort): string[] {
  const known = decks.get(scenario) ?? {};
  decks.set(scenario, known);
  if (known[sort]) return known[sort];
  const values = [...factHistories(scenario).values()].flat().flatMap(spellings);
  const safe = PHRASES[sort].filter((line) => !mentionsValue(line, values).matched);
  known[sort] = seededRandom(scenario.name, sort).shuffle(safe);
  return known[sort];
}

/** One of our own lines. In a long chat they are dealt in turn, so that none becomes a tic. */
export function stockLine(sort: Sort, { scenario, turn }: Moment, random: Random): string {
  const drawn = random.pick(PHRASES[sort].slice(0, FIRST_FEW[sort]));
  if (turn <= SHORT_CHAT) return drawn;
  const deck = deckOf(scenario, sort);
  const dealt = scenario.schedule.slice(0, turn).filter(NEEDS[sort]).length;
  return deck[dealt % deck.length] ?? drawn;
}
