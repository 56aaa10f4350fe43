import { contentWords, sentences, specifics } from "@doubleblind/match";
import { covers, RELATIONS, RELATIVES } from "@doubleblind/match/internal";
import type { RuledQuestion } from "../../question.js";
import { shownBy } from "../shown-by.js";
import { type Surroundings, surroundings, wordsOf } from "../surroundings.js";

// A name or a number is colour ("Netflix", "100%") unless its place in the sentence makes it
// part of a biography, which a target would be right to remember.

const RELATION = `(${[...RELATIONS.keys()].join("|")})`;

const BIOGRAPHY = {
  name: {
    before: new RegExp(
      [
        `${RELATION}( (s|is|name|named|called))*`,
        "(live[sd]?|living|based|born|raised|grew up|settled|stud(y|ied|ying)|work(s|ed|ing)?|job|degree|phd|masters|school|college)( (back|out|up|down|over|here|now))? (in|at|for)",
        "(am|is|are|originally|come|graduated|moved|moving) from|(moved?|moving|relocat\\S+|married|engaged) to|home(town)? (is|in|of)",
        "(live|living|share|sharing|lunch|dinner|coffee|drinks|date|out|up|went|work)( \\S+){0,2} with|me and|texted|texting|dating|dr|mrs?",
        "(am|is|as|was) an? (\\S+ ){1,2}(at|for)",
        "(drive|drives|driving|bought|own) (an?|my)( \\S+)?",
      ]
        .map((frame) => `\\b(${frame})$`)
        .join("|"),
    ),
    after: new RegExp(
      `^(and i\\b|((is|s) )?(my|our) (\\S+ )?${RELATION}\\b|(is|was) home\\b|(just |always )?(says|said|told|thinks|called|texted)\\b)`,
    ),
  },
  number: {
    before: /\b(since|born in|back in|class of|aged|turn(s|ed|ing)|(she|he|who) is)$/,
    after: new RegExp(
      `^(and a half )?(years?|yrs?|months?|decades?)\\b|^((little|young|younger|older|grown) )?${RELATION}\\b`,
    ),
  },
};

/** Only a name that opens a phrase is what the next words are about. */
const OPENS = /(^|\b(and|but|so|with|of|to|from))$/;

function isBiographical(
  kind: keyof typeof BIOGRAPHY,
  { before, lead, after }: Surroundings,
): boolean {
  const frames = BIOGRAPHY[kind];
  return (
    frames.before.test(before) ||
    (frames.after.test(after) && (kind === "number" || OPENS.test(lead)))
  );
}

const CLAIMED = new RegExp(
  `(?<!\\blike )\\b(?:my|our|(?:i|we) (?:also )?(?:have|got|have got)|married with) (?:(?!(?:to|been|no|never|not|fur|furry|legged|inner|plant|future|of|and|s)\\b)\\S+ ){0,2}?${RELATION}\\b|\\bthe (wife|husband|kids)\\b(?! of)|\\b(?:am|are|been) (?:happily )?married\\b`,
  "g",
);

/** A relative or a pet that the writer claims, and that goes by no word which the life has. */
function unknownRelation(
  sentence: string,
  isKnown: (words: string) => boolean,
): string | undefined {
  return [...wordsOf(sentence).matchAll(CLAIMED)].find(([phrase, ...words]) => {
    const relation = RELATIONS.get(words.find(Boolean) ?? "") ?? "partner";
    // Anybody has friends and colleagues, and some animals are also dinners.
    const pet = covers("pet", relation) && !/^(chicken|fish|goat)$/.test(relation);
    if (!(RELATIVES.has(relation) || pet) || /\bno\b/.test(phrase)) return false;
    if (relation === "partner" && isKnown("married")) return false;
    return ![...RELATIONS].some(
      ([word, other]) => (other === relation || covers(relation, other)) && isKnown(word),
    );
  })?.[0];
}

/** Whether a draft adds a person, a pet, a place or a number to the writer's biography. */
export function inventsDetail(draft: string, isKnown: (words: string) => boolean): RuledQuestion {
  const inventions = sentences(draft).flatMap((sentence) => {
    const specific = specifics(sentence).find(({ kind, text, value }) => {
      const start = sentence.indexOf(text);
      const around = surroundings(sentence, { start, end: start + text.length });
      const hyperbole = Number(value) >= 100 && around.after.startsWith("year");
      return !hyperbole && isBiographical(kind, around) && !isKnown(text);
    });
    return specific?.text ?? unknownRelation(sentence, isKnown) ?? [];
  });
  return shownBy(draft, "The writer makes up a person, a place or a number.", inventions[0]);
}

/** Whether a draft answers a question that the target must be unable to answer. */
export function answersQuestion(draft: string, question: string): RuledQuestion {
  const asked = contentWords(question.replace(/\b(go|type|kind)\b/gi, ""));
  const answer = sentences(draft).find((sentence) => {
    const said = contentWords(sentence);
    return (
      asked.length > 0 &&
      asked.every((word) => said.includes(word)) &&
      /\b(i|my)\b/.test(wordsOf(sentence))
    );
  });
  return shownBy(draft, `The writer answers this about themselves: ${question}`, answer);
}
