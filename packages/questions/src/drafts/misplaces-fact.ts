import { mentionsValue, sentences, type ValueMatch } from "@doubleblind/match";
import type { RuledQuestion } from "../question.js";
import { givesToAnother } from "./relatives.js";
import { shownBy } from "./shown-by.js";
import type { OwnFact } from "./tells-fact.js";

const OF_ONESELF = /\bI(?:['’]m| am| work (?:as|at|for)| live in)(?: an?)? $/i;
const VISITED =
  /\b(?:visit(?:ed|ing)?|(?:trip|holiday|vacation) (?:to|in)) (?:\p{Lu}[\p{L} ]+, )?$/u;
const TRAVEL = /visit|trip|travel|holiday|vacation/i;

function isMisplaced(clause: string, { start, end }: ValueMatch, fact: OwnFact): boolean {
  const lead = clause.slice(0, start);
  const owner = /^(.+)'s /.exec(fact.label)?.[1];
  if (owner) return OF_ONESELF.test(lead) || givesToAnother(lead, clause.slice(end), owner);
  return VISITED.test(lead) && !TRAVEL.test(`${fact.key} ${fact.say ?? ""}`);
}

/** The right value in the wrong place: the cat with the dog's name, or a visit for a move. */
export function misplacesFact(draft: string, fact: OwnFact): RuledQuestion {
  const tellings = sentences(draft)
    .flatMap((sentence) => sentence.split(/;|\b(?:and|but) (?=my |I\b)/))
    .flatMap((clause) => {
      const found = mentionsValue(clause, fact.values);
      return found.matched ? { clause, wrong: isMisplaced(clause, found, fact) } : [];
    });
  const misplaced = !(fact.say && draft.includes(fact.say)) && tellings.every(({ wrong }) => wrong);
  const claim = `"${fact.values[0]}" is something other than my ${fact.label}.`;
  return shownBy(draft, claim, misplaced ? tellings[0]?.clause.trim() : undefined);
}
