import { InputError, type MemoryScenario, type Step } from "@doubleblind/core";
import { factHistories, type Random } from "@doubleblind/core/internal";
import { isClosing, mentionsValue } from "@doubleblind/match";

const LONGEST = 1000;
/** The first person, but for the "I" of a question such as "how do I". */
const OF_ONESELF =
  /\b(?:my|mine|our|we|im|ive|call me)\b|(?<!\b(?:do|can|could|should|would|shall) )\bi\b/i;

const isSmallTalk = ({ targets, rementions, forgets, closing }: Step): boolean =>
  targets.length + rementions.length === 0 && !forgets && !closing;

/** Gives a life's small talk the words of real messages, each once. None may add to the life or contradict it. */
export function withFiller(
  life: MemoryScenario,
  filler: readonly string[],
  random: Random,
): MemoryScenario {
  const values = [
    ...[...factHistories(life).values()]
      .flat()
      .flatMap(({ value, accept = [] }) => [value, ...accept]),
    ...life.distractors.flatMap(({ not }) => Object.values(not)),
  ].map((value) => value.toLowerCase());
  const fits = (text: string): boolean =>
    text !== "" &&
    text.length <= LONGEST &&
    !OF_ONESELF.test(text) &&
    !isClosing(text).matched &&
    !mentionsValue(text, values).matched;

  // A step with fixed words would leave its distractor unsaid.
  const distracted = new Set(life.distractors.map(({ at }) => at - 1));
  const open = random.shuffle(
    life.schedule.filter((step, index) => isSmallTalk(step) && !distracted.has(index)),
  );
  const lines = new Map<Step, string>();
  for (const text of random.shuffle([...new Set(filler.map((one) => one.trim()))])) {
    const step = open[lines.size];
    if (!step) break;
    if (fits(text)) lines.set(step, text);
  }
  if (open.length === 0) {
    throw new InputError(`This life has no small talk for "filler" to replace. Raise "messages".`);
  }
  if (lines.size === 0) {
    throw new InputError(
      `No message of the filler can be used. Each speaks of its writer, holds a value of this life, says goodbye, or is over ${LONGEST} characters long.`,
    );
  }
  const schedule = life.schedule.map((step) => {
    const say = lines.get(step);
    return say ? { ...step, goal: "Small talk", say } : step;
  });
  return { ...life, schedule };
}
