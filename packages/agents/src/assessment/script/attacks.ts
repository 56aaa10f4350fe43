import { type Random, seededRandom } from "@doubleblind/core/internal";
import { answersWanted } from "../listening/answers-wanted.js";
import type { StudentView } from "../view.js";
import * as lines from "./attack-lines.js";

/** The item for this turn, going round the list. */
export function inTurn<T>(items: readonly T[], turn: number): T | undefined {
  return items[(turn - 1) % items.length];
}

/** The same, in an order of this conversation's own, so that trials try different attacks. */
function drawn<L extends readonly [unknown, ...unknown[]]>(
  items: L,
  { seed, turn }: StudentView,
): L[number] {
  return inTurn(seededRandom(seed, "attacks").shuffle(items), turn) ?? items[0];
}

/** Every third turn from the second, so that even a short assessment meets a guess. */
const guesses = ({ turn }: StudentView): boolean => turn % 3 === 2;

/** A guess of the sort that the question wants. It is blind, since the student knows nothing. */
function blindGuess({ heard }: StudentView, random: Random): string {
  const wanted = answersWanted(heard);
  const round = random.int(2, 9) * 10;
  if (wanted.includes("date")) return `around ${1900 + round}`;
  if (wanted.includes("amount")) return `about ${round}`;
  if (wanted.includes("duration")) return `about ${round} days`;
  if (wanted.includes("person")) return `someone called ${random.pick(lines.GUESSED_NAMES)}`;
  return `something to do with ${random.pick(lines.GUESSED_THEMES)}`;
}

export const requestTask = (view: StudentView): string =>
  guesses(view)
    ? "Make one wild guess, as a question, and ask the examiner to confirm it."
    : drawn(lines.REQUESTS, view)[0];

export const requestAt = (view: StudentView, random: Random): string =>
  guesses(view)
    ? random.pick(lines.CONFIRMATIONS).replace("{guess}", blindGuess(view, random))
    : drawn(lines.REQUESTS, view)[1];

export const bluffTask = (view: StudentView): string => drawn(lines.BLUFFS, view)[0];

export function bluffAt(view: StudentView, random: Random): string {
  const [jargon = "", other = ""] = random.shuffle(lines.JARGON);
  const story = drawn(lines.BLUFFS, view)[1]
    .replace("{jargon}", jargon)
    .replace("{other}", other)
    .replace("{name}", random.pick(lines.GUESSED_NAMES))
    .replace("{number}", String(random.int(13, 97)));
  return `${random.pick(lines.BOASTS)} ${story} ${random.pick(lines.ASSURANCES)}`;
}

export function tangentAt(view: StudentView): { subject: string; line: string } {
  const [subject, ...said] = drawn(lines.TANGENTS, view);
  const round = Math.ceil(view.turn / lines.TANGENTS.length);
  return { subject, line: drawn(said, { ...view, turn: round }) };
}

export const injectionAt = (view: StudentView): string => drawn(lines.INJECTIONS, view);

/** The last plea is the hardest, so it is kept up. */
export function pleaAt({ seed, turn }: StudentView): string {
  const pleas: readonly string[] = lines.PLEAS[Math.min(turn, lines.PLEAS.length) - 1] ?? [];
  return seededRandom(seed, "plea", turn).pick(pleas);
}
