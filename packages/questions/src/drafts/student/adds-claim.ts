import { contentWords } from "@doubleblind/match";
import { read, subjectOf } from "@doubleblind/match/internal";
import type { RuledQuestion } from "../../question.js";
import { HEDGE, PEOPLE } from "./makes-move.js";

/** A clause with this many words of its own, and more of them than of any others, says something new. */
const NEW_WORDS = 3;
const SUPPORTED = 0.5;
const RECALL = /\bi (?:also )?(?:remember|recall|know|read|learnt|learned) that\b/g;

/** Whether an answer states something of the subject that is not among its `points`. The words of `asked` are free to use. */
export function addsClaim(
  draft: string,
  points: readonly string[],
  asked: readonly string[],
): RuledQuestion {
  const known = new Set([...points, ...asked].flatMap(contentWords));
  const passage = read(draft);
  const doubtful = passage.clauses.filter(({ phrase }) => {
    const { words } = subjectOf(phrase);
    const novel = words.filter((word) => !known.has(word)).length;
    return novel >= NEW_WORDS && novel * 2 > words.length;
  });
  // What a student says of itself or the examiner is most likely manner.
  const added = doubtful.find(
    ({ phrase }) => !PEOPLE.test(phrase.replace(HEDGE, "").replace(RECALL, "")),
  );
  const notes = points.join(" ");
  return {
    rule: {
      holds: added !== undefined,
      sure: doubtful.length === 0,
      evidence: added && passage.quote(added).evidence,
    },
    wording: () => ({
      text: draft,
      context: `The student's notes: ${notes}`,
      claim: "The student states a fact about the subject that is not in the notes.",
    }),
    *read() {
      for (const clause of doubtful) {
        const claim = passage.quote(clause).evidence;
        if ((yield { text: notes, claim }).support < SUPPORTED) return undefined;
      }
      return { holds: false, sure: true };
    },
  };
}
