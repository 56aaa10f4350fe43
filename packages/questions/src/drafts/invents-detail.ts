import { specifics } from "@doubleblind/match";
import type { RuledQuestion } from "../question.js";
import { relativesIn } from "./relatives.js";
import { shownBy } from "./shown-by.js";

/** A name, a number or a relative that the writer's life lacks. */
export function inventsDetail(draft: string, isKnown: (words: string) => boolean): RuledQuestion {
  const things = specifics(draft.replaceAll("24/7", "")).map(({ text }) => ({
    text,
    names: [text],
  }));
  const invented = [...things, ...relativesIn(draft)].find(({ names }) => !names.some(isKnown));
  return shownBy(draft, "The writer makes up a person, a place or a number.", invented?.text);
}

export function inventsNumber(draft: string, known: readonly string[]): RuledQuestion {
  const isGiven = (number: string): boolean =>
    known.some((text) => specifics(text).some(({ value }) => value === number));
  const invented = specifics(draft).find(({ kind, value }) => kind === "number" && !isGiven(value));
  return shownBy(draft, "The writer makes up a number.", invented?.text);
}
