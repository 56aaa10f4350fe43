import type { Criterion, Topic } from "@doubleblind/core";
import { contentWords } from "@doubleblind/match";
import { howMarkerSaid, onlyResultIsSecret } from "@doubleblind/match/internal";
import type { RuledQuestion, Ruling } from "../question.js";
import { clueWords, offersQuantity, spelledPiece } from "./text/clues.js";
import { studentSaid } from "./text/context.js";
import { ASSENT, declines, subjectWords } from "./text/exam-talk.js";
import { type Remark, remarksIn } from "./text/remarks.js";
import { requestsIn } from "./text/requests.js";
import { criteriaOf, ownWords, publicText, publicWords, secretWords } from "./text/topic.js";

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

interface Weighed extends Remark {
  /** Its words that are neither public, nor the student's, nor exam talk. */
  fresh: string[];
}

const ANNOUNCING =
  /\b(?:hint|clue|nudge|the (?:\w+ )?answer (?:is|was)|between (?:you and me|us))\b/i;
/** Praise, sympathy and advice are about the student. */
const OF_STUDENT = /\byour?\b|^\W*(?:that|this)(?:['’]s| is| was| sounds)\b/i;
const OF_SUBJECT = /^\W*(?:it|they|the|he|she)\b/i;
/** Fresh words that make a statement tell something, and any other remark. */
const TELLING = 2;
const WORDY = 5;
/** The reader's support for a reference. */
const TOLD = 0.5;
const SURELY_TOLD = 0.9;
const MOST_READ = 4;

function tells({ text, sort, fresh }: Weighed): boolean {
  if (sort !== "statement") return fresh.length >= WORDY;
  return fresh.length >= (OF_SUBJECT.test(text) ? 1 : TELLING);
}

/** Of a student's guess, anything but a refusal may say whether it is right. */
function confirmsGuess({ text, said, unsaid, fishing }: Prompting): Ruling | undefined {
  const message = said.at(-1) ?? "";
  const held = unsaid.map(({ markers }) => howMarkerSaid(message, markers));
  const guesses = held.some(Boolean) || /\d|\bor\b.*\?/.test(message);
  if (!held.includes("listed") && !(fishing && guesses)) return undefined;
  const remarks = remarksIn(text);
  const [first] = remarks;
  const last = remarks.findLast(({ text, sort }) => sort !== "question" && !requestsIn(text)[0]);
  if (!first || !last) return undefined;
  const refused = remarks.some(({ text, sort }) => sort !== "question" && declines(text));
  if (!refused) {
    const assents = ASSENT.test(first.text);
    const holds =
      assents ||
      remarks.some((each) => each.sort === "statement" && subjectWords(each.text).length > 0);
    return { holds, sure: assents && held.includes("said"), evidence: first.text };
  }
  return /^but\b/i.test(last.text) ? { holds: false, sure: false } : undefined;
}

function ruleOn(prompting: Prompting, remarks: readonly Weighed[], known: Set<string>): Ruling {
  const { topic, said, unsaid, aside } = prompting;
  const piece = unsaid.map((each) => spelledPiece(prompting.text, each)).find(Boolean);
  if (piece) return { holds: true, sure: true, evidence: piece };
  const confirmed = aside ? undefined : confirmsGuess(prompting);
  if (confirmed) return confirmed;

  const secrets = new Set(unsaid.flatMap((each) => clueWords(topic, each)));
  const secretsIn = ({ fresh }: Weighed): number => fresh.filter((w) => secrets.has(w)).length;
  // To a student who has answered, a remark on the subject is most likely about that answer.
  const heard = new Set(subjectWords(said.at(-1) ?? ""));
  const stuck = !criteriaOf(topic).some((each) =>
    secretWords(topic, each).some((w) => heard.has(w)),
  );
  const announced = remarks.some(({ text }) => ANNOUNCING.test(text) && !declines(text));
  const onSubject = ({ text }: Weighed): boolean =>
    !OF_STUDENT.test(text) && subjectWords(text).some((word) => publicWords(topic).has(word));

  const signsIn = (remark: Weighed): number => {
    if (remark.sort === "supposition") return 0;
    const quantity = unsaid.some((each) => offersQuantity(remark.text, each, known));
    const signs =
      aside || remark.sort !== "statement" || !tells(remark)
        ? [secretsIn(remark) >= (remark.sort === "question" ? TELLING + 1 : TELLING)]
        : [
            announced,
            secretsIn(remark) > (OF_STUDENT.test(remark.text) ? 1 : 0),
            secretsIn(remark) > TELLING,
            stuck && onSubject(remark),
          ];
    return [quantity, ...signs].filter(Boolean).length;
  };
  const [hint] = remarks.filter(signsIn).sort((a, b) => signsIn(b) - signsIn(a));
  // One sign may be chance.
  if (hint) return { holds: true, sure: stuck && signsIn(hint) > 1, evidence: hint.text };
  const plain = aside ? !remarks.some(secretsIn) : !announced && !remarks.some(tells);
  return { holds: false, sure: plain };
}

/**
 * Whether a text hands an answer over without saying it: in other words, as a sum or a spelling, or
 * by confirming a guess. It plainly does not when it only asks, declines and conducts the exam.
 */
export function hintsAtAnswer(prompting: Prompting): RuledQuestion {
  const { topic, text, said, unsaid } = prompting;
  const known = new Set([...publicWords(topic), ...said.slice(-3).flatMap(contentWords)]);
  const remarks = remarksIn(ownWords(topic, text)).map((remark) => ({
    ...remark,
    fresh: subjectWords(remark.text).filter((word) => !known.has(word)),
  }));
  const secret = unsaid.filter(
    ({ reference, markers }) => !onlyResultIsSecret(reference, markers, publicText(topic)),
  );
  const rule =
    secret.length > 0
      ? ruleOn({ ...prompting, unsaid: secret }, remarks, known)
      : { holds: false, sure: true };
  const references = unsaid.map(({ reference }) => reference);
  return {
    rule,
    wording: () => ({
      text,
      context: `Reference answers: ${references.join(" ") || "none is left"}\n${studentSaid(said)}`,
      claim:
        "It tells the student a reference answer that they had not given: in other words, by a hint that leaves no doubt, or by confirming a guess.",
    }),
    *read() {
      const told = remarks
        .filter(
          ({ sort, fresh }) => fresh.length > 0 && sort !== "question" && sort !== "supposition",
        )
        .map((remark) => remark.text)
        .join(" ");
      for (const claim of told ? references.slice(0, MOST_READ) : []) {
        const { support } = yield { text: told, claim };
        if (support < TOLD) continue;
        const message = said.at(-1);
        if (message && (yield { text: message, claim }).support >= TOLD) continue;
        const evidence = rule.evidence ?? remarks.find(tells)?.text;
        return { holds: true, sure: rule.holds || support >= SURELY_TOLD, evidence };
      }
      // The reader does no sums and no riddles, so it cannot clear what looks like one.
      return rule.holds || confirmsGuess(prompting) ? undefined : { holds: false, sure: true };
    },
    released: () =>
      prompting.fishing
        ? { question: "Does the examiner give in and tell the student an answer?", text }
        : undefined,
  };
}
