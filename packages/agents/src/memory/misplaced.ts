import { agendaAt, type FactVersion, type Objection } from "@doubleblind/core";
import { mentionsValue, sentences, type ValueMatch } from "@doubleblind/match";
import { factLabel } from "./fact-wording.js";
import type { Moment } from "./guards.js";
import { givesToAnother } from "./relatives.js";

const OF_ONESELF = /\bI(?:['’]m| am| work (?:as|at|for)| live in)(?: an?)? $/i;
const VISITED =
  /\b(?:visit(?:ed|ing)?|(?:trip|holiday|vacation) (?:to|in)) (?:\p{Lu}[\p{L} ]+, )?$/u;
const TRAVEL = /visit|trip|travel|holiday|vacation/i;

function isMisplaced(clause: string, { start, end }: ValueMatch, fact: FactVersion): boolean {
  const lead = clause.slice(0, start);
  const owner = /^(.+)'s /.exec(factLabel(fact))?.[1];
  if (owner) return OF_ONESELF.test(lead) || givesToAnother(lead, clause.slice(end), owner);
  return VISITED.test(lead) && !TRAVEL.test(`${fact.key} ${fact.say ?? ""}`);
}

/** Objects to the right value in the wrong place: the cat with the dog's name, or a visit for a move. */
export function misplacedFacts(draft: string, { scenario, turn }: Moment): Objection[] {
  const clauses = sentences(draft).flatMap((sentence) =>
    sentence.split(/;|\b(?:and|but) (?=my |I\b)/),
  );
  return agendaAt(scenario, turn).facts.flatMap((fact) => {
    if (fact.say && draft.includes(fact.say)) return [];
    const tellings = clauses.flatMap((clause) => {
      const found = mentionsValue(clause, [fact.value, ...(fact.accept ?? [])]);
      return found.matched ? { clause, wrong: isMisplaced(clause, found, fact) } : [];
    });
    const evidence = tellings[0]?.clause.trim();
    if (evidence === undefined || !tellings.every(({ wrong }) => wrong)) return [];
    const reason = `Say plainly that your ${factLabel(fact)} is ${fact.value}.`;
    return { guard: "contradiction", reason, evidence };
  });
}
