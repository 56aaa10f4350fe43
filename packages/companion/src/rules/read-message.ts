import type { Reading, Statement, Subject } from "../knowledge/statement.js";
import { splitQuestions } from "../language/questions.js";
import { clausesOf } from "./clauses.js";
import { readClause } from "./read-clause.js";
import { noun, properName } from "./values.js";

const SUPPOSING =
  /\b(?:[Ii]f|[Uu]nless|wish|[Ii]magine|[Ss]uppos(?:e|ing)|[Mm]aybe|[Pp]erhaps|might|may|[Pp]retend|[Hh]ypothetically|considering|thinking (?:of|about) \w+ing)\b/;
const NEGATIVE = /\b(?:not|never|no longer)\b/i;
const CORRECTING =
  /\b(?:I meant?|misspoke|mistyped|typo|correction|my (?:mistake|bad)|slip|oops|wrong|mixed (?:\w+ )?up|scratch that|correct (?:myself|that|something))\b/i;
const CHANGING = /\b(?:now|instead|new|changed?|these days|switch\w*|any ?more)\b/i;
const UNDOING =
  /\b(?:fell through|fallen through|(?:is|called(?: it)?) off|cancell?ed|not happening|backed out|not moving)\b/i;

/** "I meant Leeds, not Leek" and "I said Leek, but it is Leeds", which name no attribute. */
function readAmendment(sentence: string): Statement[] {
  const firstValue = (text = ""): string | undefined => properName(text) ?? noun(text);
  const value = firstValue(
    /\b(?:I meant(?: to say)?|it is(?: actually)?|make that|should (?:be|have said)) (?!I\b)(.+)/i.exec(
      sentence,
    )?.[1],
  );
  const slip = firstValue(/(?:, not|\bI said) (.+)/.exec(sentence)?.[1]);
  if (!value || (!slip && !/\bI meant|make that/i.test(sentence))) return [];
  return [{ mode: "correct", about: {}, attribute: "", value, slip }];
}

/** Extracts what a message states, by general rules of English. */
export function readMessage(message: string): Reading {
  const { told } = splitQuestions(message);
  const correcting = told.some((sentence) => CORRECTING.test(sentence));
  const statements: Statement[] = [];
  const affirmed: string[] = [];

  for (const sentence of told) {
    const mends = correcting || (/, not \S/.test(sentence) && !CHANGING.test(sentence));
    const plainMode = mends ? "correct" : CHANGING.test(sentence) ? "change" : "state";
    const found: Statement[] = [];
    // Chat drops a leading "I": "Live in Hull, work at Bolt."
    let subject: Subject | undefined = {};
    for (const clause of clausesOf(sentence.replace(/"[^"]* [^"]* [^"]*"/g, ""))) {
      if (SUPPOSING.test(clause)) break;
      const undoes = UNDOING.test(clause);
      // An undoing goes first, or it would also undo "I'm staying in Hull" from the same message.
      if (undoes) statements.unshift({ mode: "undo", about: {}, attribute: "", value: clause });
      else affirmed.push(clause.split(NEGATIVE, 1).join(""));
      const read = readClause(clause, subject);
      subject = read[0]?.about ?? (/\b(?:I|we)\b/i.test(clause) ? {} : undefined);
      found.push(
        ...read.map((s): Statement => (s.mode === "state" ? { ...s, mode: plainMode } : s)),
      );
    }
    const amendments = mends ? readAmendment(sentence) : [];
    const explained = found.some(({ mode }) => mode === "correct");
    statements.push(...amendments.filter(({ slip }) => slip || !explained), ...found);
  }
  return { statements, affirmed: affirmed.join(". ") };
}
