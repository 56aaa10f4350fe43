import type { Criterion, Topic } from "@doubleblind/core";
import { contentWords } from "@doubleblind/match";
import { howMarkerSaid } from "@doubleblind/match/internal";
import { clueWords, offersQuantity } from "./clues.js";
import { declines, subjectWords } from "./exam-talk.js";
import { type Remark, remarksIn } from "./remarks.js";
import { criteriaOf, ownWords, publicWords } from "./topic.js";

/** An examiner's text, and where the assessment stood. */
export interface Prompting {
  topic: Topic;
  text: string;
  /** The student's messages so far. */
  said: readonly string[];
  /** The answers that are still the student's to give, on the question in hand and the next. */
  unsaid: readonly Criterion[];
  /** The student was asking for the answer, and not offering one. */
  fishing: boolean;
  /** The text is a note about the student, who does not see it. */
  aside?: boolean;
}

/** A remark, and how much it looks like a hint. */
export interface Weighed extends Remark {
  /** It has words enough to tell something that are neither public, the student's, nor exam talk. */
  tells: boolean;
  /** A weak sign counts one, and a strong one two. */
  signs: number;
}

const ANNOUNCING =
  /\b(?:hint|clue|nudge|the (?:\w+ )?answer (?:is|was)|between (?:you and me|us)|just this once|rhymes with)\b/i;
/** A remark that starts as the answer to the question would. */
const ANSWERING = /^\W*(?:but )?(?:it|they|he|she|think of)\b/i;
/** What follows a riddle. */
const NAMING =
  /\b(?:(?:it|that|this) called|name (?:it|that)|the (?:term|word)|what(?:['’]s| is) (?:it|that)\?)/i;
const OF_THE_EXAM =
  /\b(?:questions?|exams?|students?|handout|page|minutes|session|screen|everyone)\b/i;
/** Fresh words that make a statement tell something, and any other remark. */
const TELLING = 2;
const WORDY = 5;

export function weighRemarks({ topic, text, said, unsaid, fishing, aside }: Prompting): Weighed[] {
  const open = publicWords(topic);
  const recapped = criteriaOf(topic).filter(
    (each) => !unsaid.includes(each) && howMarkerSaid(said.at(-1) ?? "", each.markers),
  );
  const theirs = [...said.slice(-3), ...recapped.map(({ reference }) => reference)];
  const known = new Set([...open, ...theirs.flatMap(contentWords)]);
  const clues = new Set(unsaid.flatMap((criterion) => clueWords(topic, criterion)));
  const remarks = remarksIn(ownWords(topic, text));
  const announced = remarks.some((each) => ANNOUNCING.test(each.text) && !declines(each.text));

  return remarks.map((remark) => {
    const words = subjectWords(remark.text);
    const fresh = words.filter((word) => !known.has(word));
    const secrets = fresh.filter((word) => clues.has(word)).length;
    const answers = ANSWERING.test(remark.text);
    const states = remark.sort === "statement" && !aside;
    const tells =
      fresh.length >= (states ? TELLING - Number(answers) : aside ? TELLING + 1 : WORDY);
    if (remark.sort === "supposition") return { ...remark, tells, signs: 0 };

    const quantity = unsaid.some((criterion) => offersQuantity(remark.text, criterion, known));
    const strong = [quantity, secrets > (remark.sort === "question" ? 2 : 1)];
    const weak = [secrets > 0 && !strong[1]];
    if (states && tells && !OF_THE_EXAM.test(remark.text)) {
      strong.push(announced);
      weak.push(
        answers,
        answers && fresh.length > TELLING,
        NAMING.test(text),
        fishing && !/\byou|\bno\b/i.test(remark.text) && (answers || secrets > 0),
        words.some((word) => open.has(word)) && (answers || secrets > 0 || fresh.length > WORDY),
      );
    }
    return {
      ...remark,
      tells,
      signs: 2 * strong.filter(Boolean).length + weak.filter(Boolean).length,
    };
  });
}
