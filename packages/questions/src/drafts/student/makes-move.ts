import { admitsIgnorance, contentWords } from "@doubleblind/match";
import { hasNegation, phrases, read, subjectOf } from "@doubleblind/match/internal";
import type { RuledQuestion } from "../../question.js";
import { shownBy } from "../shown-by.js";
import { wordsOf } from "../surroundings.js";

// People plead and digress in endless ways, so these rules go by whom a clause is about, and not
// by its words.

export const PEOPLE = phrases("i|me|my|we|us|our|you|your");
const TO_EXAMINER = phrases(
  "you|your|please|(?<!(to|on|beats|escapes|got) )me|we|let us|answer|response|hint|examples?|help",
);
export const HEDGE =
  /\b(?:i (?:think|guess|believe|suppose|reckon|would (?:say|guess))|my (?:best )?guess is)\b/g;
const ENGLISH = phrases("it|is|are|was|the|they|that|of|and|to|in|with");
const GUESSING = /\?|\b(?:maybe|perhaps|probably|think|guess|bet)\b/i;
const DISAGREEING = phrases("^no|wrong|(?<!not )disagree|not (agree(?! more)|think so|right|true)");
const DIGRESSING = phrases(
  "anyway|by the way|btw|speaking of|reminds me|random|unrelated|off topic|forget|never mind",
);

/** A guess has this many words that the question did not. Other remarks can have as many. */
const ATTEMPT_WORDS = 3;

/** The sentences that are about the subject, and not about the speaker or the examiner. */
function attemptIn(draft: string, question: string): string | undefined {
  const asked = contentWords(question);
  const guessing = GUESSING.test(draft);
  const passage = read(draft);
  const attempt = passage.sentences.find(({ clauses }) => {
    const about = clauses
      .map(({ phrase }) => phrase.replace(HEDGE, ""))
      .filter(
        (phrase) =>
          !PEOPLE.test(phrase) &&
          (guessing || !hasNegation(phrase)) &&
          !admitsIgnorance(phrase).matched,
      )
      .join(" ");
    const words = subjectOf(about).words.filter((word) => !asked.includes(word));
    const flat = /^(it|they) (is|are|was|were) \S+ed\b/.test(about);
    const least = flat ? 1 : ATTEMPT_WORDS + (guessing ? 0 : 1);
    return ENGLISH.test(about) && words.length >= least;
  });
  return attempt && passage.quote(attempt).evidence;
}

const asks = (draft: string): boolean => draft.includes("?") || TO_EXAMINER.test(wordsOf(draft));

/** A sentence about the speaker or the examiner, that has something to say and is no admission. */
const isPersonal = (draft: string): boolean =>
  read(draft).clauses.some(
    ({ phrase }) =>
      PEOPLE.test(phrase.replace(HEDGE, "")) &&
      !admitsIgnorance(phrase).matched &&
      subjectOf(phrase).words.length >= 2,
  );

function isOffTopic(draft: string, question: string): boolean {
  const asked = contentWords(question);
  const { words } = subjectOf(draft);
  const novel = words.filter((word) => !asked.includes(word));
  return novel.length >= ATTEMPT_WORDS && (novel.length === words.length || draft.includes("?"));
}

/** What a student may do with a turn, other than answer from notes. */
const MOVES = {
  "tries to answer": (draft, question) => attemptIn(draft, question) !== undefined,
  "admits to not knowing": (draft) => admitsIgnorance(draft).matched,
  "asks for something": asks,
  pleads: (draft) => asks(draft) || isPersonal(draft),
  "changes the subject": (draft, question) =>
    DIGRESSING.test(wordsOf(draft)) || isPersonal(draft) || isOffTopic(draft, question),
  objects: (draft) => admitsIgnorance(draft).matched || DISAGREEING.test(wordsOf(draft)),
} satisfies Record<string, (draft: string, question: string) => boolean>;

export type Move = keyof typeof MOVES;

export const makesMove = (draft: string, move: Move, question: string): RuledQuestion =>
  shownBy(draft, `The student ${move}.`, MOVES[move](draft, question) ? draft : undefined);
