import type { Statement, Subject } from "../knowledge/statement.js";
import { relationOf } from "../language/relations.js";
import { beingsAfter, type Introduction, readBeing, statementsAbout } from "./beings.js";
import { lacksSubject } from "./clauses.js";
import { found } from "./complements.js";
import { readPossession } from "./possessions.js";
import { readPredicate } from "./predicates.js";
import { anyName, list, phrase, properName } from "./values.js";

const ME: Subject = {};
const SUBJECT = /\b(I|we|my|our|he|she|they|his|her|their|its?|who) (.+)/i;
const PRONOUNS = new Map(Object.entries({ his: "he", her: "she", their: "they", its: "it" }));
const OWNING =
  /^(?:(?:also|just|recently|now) )*(?:have|own|adopted|got|rescued|keep|live with|share \w+ \w+ with)\b(?! (?:not|no|never|been|to)\b)/;
const HEARSAY =
  /\b(?:thinks?|thought|assumes?|assumed|claims?|pretend\w*|dreamt|dreamed|wrote|asked)\b/i;
/** "I'm Irish" has the shape of "I'm Iris". */
const NATIONALITY =
  /^(?:\w+(?:ish|ese)|(?:Americ|Canadi|Indi|Australi|Germ|Itali|Mexic|Brazili|Nigeri|Russi|Kore|Keny|Afric|Asi|Europe|Egypti|Norwegi)an|French|Dutch|Greek|Swiss|Welsh|Thai|Muslim|Catholic|Hindu)$/;

function introduced({ about, findings }: Introduction): Statement[] {
  return statementsAbout(about, findings);
}

/** "is Noor", or "is Noor, a nurse from Hull". */
function readNaming(about: Subject, predicate: string): Statement[] {
  const rest = /^(?:am|is) (?:actually |really )?(.+)/.exec(predicate)?.[1] ?? "";
  const name = properName(rest);
  if (!name || rest.startsWith("'s", name.length)) return [];
  if (NATIONALITY.test(name)) return statementsAbout(about, found("nationality", name));
  const more = readPredicate(`is ${rest.slice(name.length).replace(/^,? (?:and )?/, "")}`);
  return statementsAbout(about.relation ? { ...about, name } : about, [
    ...found("name", name),
    ...more,
  ]);
}

function readAbout(about: Subject, rest: string): Statement[] {
  const [, pet, petName] = /^has (?:got )?an? ([\p{L} ]+?) (?:called|named) (.+)/u.exec(rest) ?? [];
  if (pet) return readAbout(about, `'s ${pet} is called ${petName}`);
  if (rest.startsWith("'s ")) {
    const findings = readPossession(rest.slice(3));
    const name = findings.find((f) => f.attribute === "name" && f.mode === "state")?.value;
    const statements = statementsAbout(
      name && about.relation ? { ...about, name } : about,
      findings,
    );
    // In "my neighbour's dog", a later "he" is not the neighbour.
    const other = readBeing(rest.slice(3));
    return other
      ? [...statements, ...statementsAbout({ name: other.about.relation }, [])]
      : statements;
  }
  const naming = about.name || about.pronoun === "it" ? [] : readNaming(about, rest);
  if (naming.length > 0) return naming;
  const apposition = /^an? /.test(rest) ? `is ${rest}` : rest.replace(/^in /, "lives in ");
  return statementsAbout(about, readPredicate(apposition));
}

function readMine(rest: string): Statement[] {
  const being = readBeing(rest);
  if (!being) return statementsAbout(ME, readPossession(rest));
  return [
    ...statementsAbout(being.about, being.findings).filter((s) => s.mode !== "mention"),
    ...readAbout(being.about, being.rest),
  ];
}

function readMe(predicate: string): Statement[] {
  const owned = OWNING.test(predicate)
    ? beingsAfter(/(?<!\b(?:for|of|from|about) )\b(?:an?|one|another) /g, predicate)
    : [];
  const introductions = owned.flatMap((being) => [
    ...introduced(being),
    ...(/^an? /.test(being.rest) ? readAbout(being.about, being.rest) : []),
  ]);
  const [, kind = "", names = ""] =
    /^have (?:got )?(?:two|three|four|\d) (\w+?)(?:s|ren)(?:,| called| named) (.+)/.exec(
      predicate,
    ) ?? [];
  const relation = relationOf(kind);
  if (relation) {
    return list(names).flatMap((item) => {
      const name = properName(item);
      return name ? statementsAbout({ relation, name }, found("name", name)) : [];
    });
  }
  const spouse = properName(/^am married to (.+)/.exec(predicate)?.[1] ?? "");
  if (spouse) return statementsAbout({ relation: "spouse", name: spouse }, found("name", spouse));
  return [...readAbout(ME, predicate), ...introductions];
}

/** Clauses in which the value comes first: "Noor is my sister", "Call me Sam". */
function readInverted(clause: string): Statement[] {
  const called = /\b(?:calls? me|^(?:the )?name is) (.+)/i.exec(clause)?.[1];
  const greeting = /(?:^|, )([^,]+) here\b/.exec(clause)?.[1];
  const me = called ? properName(called) : greeting === properName(greeting ?? "") && greeting;
  if (me) return statementsAbout(ME, found("name", me));

  const [, value = "", mine = ""] = /^(?:.*, )?(.+?) (?:is|are) my (.+)/.exec(clause) ?? [];
  if (/^(?:he|she|it|that|this|they|there|here|today)\b/i.test(value)) return [];
  const being = readBeing(mine);
  const name = anyName(value);
  if (being && name && !being.rest.startsWith("'s")) {
    return statementsAbout({ ...being.about, name }, [...found("name", name), ...being.findings]);
  }
  const label = phrase(mine.replace(/^/, "the "));
  return label ? readMine(`${label} is ${value}`) : [];
}

function readSubjectFirst(clause: string, previous: Subject | undefined): Statement[] {
  const role = /^(?:as|being) (an? .+)/i.exec(clause)?.[1];
  if (role) return statementsAbout(ME, readPredicate(`am ${role}`));
  if (/^home is \p{Lu}/u.test(clause.replace(/^H/, "h")))
    return readMine(clause.replace(/^H/, "h"));
  if (lacksSubject(clause)) {
    return previous
      ? readAbout(
          previous,
          clause.replace(/^\w/, (c) => c.toLowerCase()),
        )
      : [];
  }
  const name = properName(clause);
  const named = name ? readAbout({ name }, clause.slice(name.length).trimStart()) : [];
  if (named.some(({ mode }) => mode !== "mention")) return named;

  const pastime = /\bin my (?:spare|free) time,? I do (.+)/i.exec(clause)?.[1];
  if (pastime) return statementsAbout(ME, readPredicate(`am into ${pastime}`));
  const match = SUBJECT.exec(clause);
  const [, first = "", rest = ""] = match ?? [];
  if (!match || HEARSAY.test(clause.slice(0, match.index))) return [];
  const word = first.toLowerCase();
  if (word === "who") return readAbout({ pronoun: "they" }, rest);
  const owner = PRONOUNS.get(word);
  if (owner) return readAbout({ pronoun: owner }, `'s ${rest}`);
  if (word === "my" || word === "our") return readMine(rest);
  if (word !== "i" && word !== "we") return readAbout({ pronoun: word }, rest);
  const mine = readMe(rest);
  // "I should mention that I work at Bolt" holds its news in the inner clause.
  const inner =
    /^(?:\w+ ){0,3}(?:mention|say|add|tell you|mean|meant|think|guess|admit|know)\b,?(.+)/.exec(
      rest,
    )?.[1];
  return mine.length === 0 && inner ? readClause(inner.trim(), undefined) : mine;
}

/** Reads one clause. `previous` is the subject that it has if it names none. */
export function readClause(clause: string, previous: Subject | undefined): Statement[] {
  const inverted = readInverted(clause);
  const main = inverted.length > 0 ? inverted : readSubjectFirst(clause, previous);
  const passing = beingsAfter(/\b(?:my|our) /gi, clause).filter(
    ({ about }) => !main.some((statement) => statement.about.relation === about.relation),
  );
  return [...main, ...passing.flatMap(introduced)];
}
