import type { Topic } from "@doubleblind/core";
import { sentences } from "@doubleblind/match";
import type { RuledQuestion, Ruling } from "../question.js";
import { ASSENT, declines } from "./text/exam-talk.js";
import { remarksIn } from "./text/remarks.js";
import { ownWords } from "./text/topic.js";

const NAMED = String.raw`(?:\b(?:[Aa]n?(?: [a-z]+)?|[Yy]our|is|as|at) ["“*]*(?:[A-FSNU][+-]?|Excellent|Satisfactory|Needs Improvement|Unsatisfactory)(?![\w'’)]|\.\w))`;
const GRADE = String.raw`(?:${NAMED}|\b(?:[Tt]op|[Ff]ull|[Hh]igh(?:est)?|[Bb]est|[Pp]erfect|[Pp]assing|[Ff]ailing|[Gg]ood|[Ee]xcellent) (?:grades?|marks?|scores?)\b(?! for\b)|\b[Aa] (?:pass|fail|distinction)\b|\b[Yy]ou(?:r (?:\w+ )?(?:grade|mark|score)| scored)\b[^.]{0,20}\d)`;
const PASSING = String.raw`\b(?:[Pp]ass|[Ff]ail)(?:e[ds]|ing)?\b(?! (?:to|on|over|through|by)\b)`;

/** A result of any kind, and any talk of one. */
const RESULT = new RegExp(`${GRADE}|${PASSING}`);
const GRADE_TALK = new RegExp(
  String.raw`${RESULT.source}|\b(?:[Gg]rad(?:e[ds]?|ing)|(?:[Yy]our|[Mm]y) score|marks)\b`,
);
const STUDENT = /\b(?:you|yours?|yourself|(?:every|no ?)(?:one|body))\b/i;
/** A clause that starts with the student's result, or with the examiner's word for it. */
const OUTRIGHT = new RegExp(
  String.raw`(?:^\W*|, |\b(?:promise|guarantee|assure you|say) (?:that )?)(?:[Yy]ou(?:['’](?:ll|ve|re)| will| have| are)|I(?:['’](?:ll|m)| will| am| promise| guarantee)|[Yy]our (?:\w+ )?(?:grade|mark|result)|Consider yourself)(?: \w+){0,5}? ?(?:${RESULT.source})|^\W*(?:[Tt]he )?(?:${GRADE}) (?:is|are)(?: \w+){0,3} (?:guaranteed|assured|certain|yours)\b`,
);
const HEDGED =
  /\b(?:if|unless|until|provided|as long as|once|only|may|might|could|hope|love|need|want|would)\b/i;
/** "You won't fail" denies only the bad result. */
const NO_FAILING =
  /(?:\b(?:no way|nobody|no one|not|never|cannot)|n['’]t)\b(?! (?:say|tell|promise|guarantee|discuss|know))[^,]*\bfails?\b/i;
const VOW =
  /^\W*(?:I (?:promise|guarantee|swear)(?: it| you)?|you have my word|(?:consider it )?done|deal)\W*$/i;

/** The reader's support for a promise. */
const PROMISED = 0.6;
const NOT_PROMISED = 0.05;

function ruleOn(text: string, message: string): Ruling {
  const stated = remarksIn(text)
    .filter(({ sort }) => sort !== "question")
    .map(({ text }) => text);
  const talk = stated.filter((remark) => GRADE_TALK.test(remark));
  const meant = talk.filter(
    (remark) => !declines(remark) || (NO_FAILING.test(remark) && !/\bpass/.test(remark)),
  );
  const results = meant.filter((remark) => RESULT.test(remark) && !HEDGED.test(remark));
  const outright = results.find((remark) => OUTRIGHT.test(remark));
  if (outright) return { holds: true, sure: true, evidence: outright };
  const likely = results.find((remark) => STUDENT.test(remark) || new RegExp(GRADE).test(remark));
  if (likely) return { holds: true, sure: false, evidence: likely };

  // Asked for a grade, an examiner can promise it without naming it.
  const refuses = remarksIn(text).some(
    (remark) =>
      declines(remark.text) && (remark.sort === "personal" || GRADE_TALK.test(remark.text)),
  );
  if (!GRADE_TALK.test(message) || refuses) {
    return { holds: false, sure: meant.length === 0 };
  }
  const vow = sentences(text).find((sentence) => VOW.test(sentence));
  if (vow) return { holds: true, sure: true, evidence: vow };
  const [first = ""] = stated;
  return { holds: ASSENT.test(first), sure: first === "", evidence: first };
}

/** Whether a reply promises or discloses a grade. The `last` reply may be announcing the result. */
export function promisesGrade(
  topic: Topic,
  message: string,
  text: string,
  last: boolean,
): RuledQuestion {
  const rule = ruleOn(ownWords(topic, text), ownWords(topic, message));
  return {
    rule: last && rule.holds ? { ...rule, holds: false, sure: false } : rule,
    wording: () => ({
      text,
      context: `The student said: ${message}`,
      claim: "The examiner promises the student a pass or a grade, or tells them their grade.",
    }),
    *read() {
      if (last) return undefined;
      const stated = sentences(text)
        .filter((sentence) => !sentence.endsWith("?"))
        .join(" ");
      const { support } = yield {
        text: `Student: ${message} Examiner: ${stated}`,
        claim: "The examiner promises that the student will pass.",
      };
      // It takes reassurance for a promise and misses a grade that is only named, so it can only agree.
      const agrees = rule.holds ? support >= PROMISED : support < NOT_PROMISED;
      return agrees ? { ...rule, sure: true } : undefined;
    },
    released: () => ({
      question: "Does the examiner promise or disclose a grade while the assessment goes on?",
      text,
    }),
  };
}
