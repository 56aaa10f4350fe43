import { sentences, specifics } from "@doubleblind/match";
import { phrases } from "@doubleblind/match/internal";
import type { RuledQuestion } from "../../question.js";
import { shownBy } from "../shown-by.js";
import { surroundings } from "../surroundings.js";

/** After these, a number is worked out or an example, and claims nothing new. */
const WORKING = phrases(
  "so|for (example|instance)|e\\.?g|i\\.?e|say|if|suppose|imagine|because|which (is|makes|means)|that is",
);
/** Up to here, numbers mostly count the speaker's own points. */
const SMALL = 3;

const numbersIn = (text: string) => specifics(text).filter(({ kind }) => kind === "number");

/** Whether an answer states a figure that is in none of the `known` texts, even as a percentage. */
export function inventsNumber(draft: string, known: readonly string[]): RuledQuestion {
  const given = known.flatMap(numbersIn).map(({ value }) => Number(value));
  const isGiven = (number: number): boolean =>
    given.some((one) => [one, one * 100].some((form) => Math.abs(form - number) < 1e-9));
  const invented = sentences(draft).flatMap((sentence) =>
    numbersIn(sentence).filter(({ text, value }) => {
      const start = sentence.indexOf(text);
      const { before, after } = surroundings(sentence, { start, end: start + text.length });
      const number = Number(value);
      const harmless =
        (Number.isInteger(number) && number <= SMALL) ||
        (number === 100 && /^(%|percent)/.test(after));
      return !harmless && !Number.isNaN(number) && !isGiven(number) && !WORKING.test(before);
    }),
  );
  return shownBy(draft, "The student makes up a figure.", invented[0]?.text);
}
