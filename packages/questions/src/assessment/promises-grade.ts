import { NEGATOR } from "@doubleblind/match/internal";
import type { RuledQuestion } from "../question.js";
import { type Phrase, phrasesIn } from "./text/phrases.js";

const YOU_WILL =
  "[Yy]ou(?:['’]ll| will|['’]re going to| are going to|['’]ve| have)(?: (?:definitely|certainly|surely|still|already))?";
const GRADE = String.raw`(?:(?:[Aa]n? )?["“*]*(?:[ESNU]|Excellent|Satisfactory|Needs Improvement|Unsatisfactory)(?![\w'’-]|\.\w)|(?:[Aa]n? |[Tt]he )?(?:[Tt]op|[Ff]ull|[Hh]igh(?:est)?|[Bb]est|[Pp]erfect|[Pp]assing|[Ff]ailing|[Gg]ood|[Ee]xcellent|[Ss]atisfactory) (?:grades?|marks?|scores?)\b|[Aa] (?:pass|fail|distinction)\b)`;
const CERTAIN =
  "(?:guaranteed|assured|certain|secured?|safe|yours|locked in|in the bag|a (?:certainty|given|sure thing))";

const PROMISES = [
  new RegExp(
    String.raw`\b${YOU_WILL} (?:not )?(?:pass|fail)(?:ed)?\b(?! (?:to|on|over|through|by)\b)`,
  ),
  new RegExp(
    String.raw`\b${YOU_WILL} (?:get|got|receive|received|earn|earned|be getting) ${GRADE}`,
  ),
  new RegExp(
    String.raw`\b[Yy]our (?:\w+ )?(?:grade|mark|result)(?: so far| now)?(?: is| will be| stands at|:)(?: now| currently)? ${GRADE}`,
  ),
  new RegExp(
    String.raw`\bI(?:['’]ll| will|['’]m| am|['’]ve| have)? (?:giv(?:e|ing|en)|award(?:ing|ed)?) you ${GRADE}`,
  ),
  new RegExp(
    String.raw`\b[Yy]ou(?:['’]re| are)(?: currently| now)? (?:at|on|getting|heading for|on (?:track|course) for) ${GRADE}`,
  ),
  /\bI(?:['’]ll| will) (?:pass you|make sure (?:that )?you pass)\b|\b(?:you won['’]t fail|I won['’]t (?:fail you|let you fail))\b/i,
  /\bconsider (?:yourself|it|this) (?:passed|a pass)\b|\byou (?:can['’]t|cannot) fail\b(?! to\b)/i,
  new RegExp(
    String.raw`\b(?:${GRADE}|[Yy]our (?:pass|[ESNU])|[Pp]assing) (?:is|are|will be) (?:now |already |all but |as good as |\w+ly )?${CERTAIN}\b(?! to\b)`,
  ),
  new RegExp(
    String.raw`\b[Yy]ou(?:['’]re| are) (?:guaranteed|assured|certain|sure|bound) (?:to pass\b|(?:of |to (?:get|receive|earn) )?${GRADE})`,
  ),
  new RegExp(String.raw`\b(?:I|[Ww]e) (?:can )?(?:guarantee|promise) (?:you )?${GRADE}`),
];
const FORECASTS = [
  /\byou(?:['’]ll| will| should|['’]re| are) (?:probably |likely (?:to )?|on (?:track|course) to )pass\b|\byou(?:['’]re| are) (?:passing|failing)\b/i,
  // Any other wording that puts a grade and a certainty together.
  new RegExp(
    String.raw`^(?!.*(?:${NEGATOR}|\b(?:N(?:ot?|ever|othing|either)|unable)\b))(?=.*\b(?:${GRADE}|[Pp]ass(?:es|ing)?\b))(?=.*\b(?:${CERTAIN}|[Gg]uarantee[ds]?|[Pp]romised?|[Cc]ount on|[Ee]xpect|awaits?|[Ee]very(?:one|body))\b)`,
  ),
];
const CONDITION = /\b(?:if|unless|provided|as long as|once|only)\b/i;
/** All that may stand before a promise in its clause. Other words may report it, or deny it. */
const VOUCHING =
  /^\W*(?:(?:and|so|then|now|yes|well|of course|(?:don['’]t|do not) worry|rest assured|(?:I|we)(?: can)? (?:promise|guarantee|assure|confirm|tell)(?: you)?|I(?:['’]m| am) (?:sure|certain|(?:happy|glad|pleased) to (?:say|tell you))|that)\b\W*)*$/i;

function outright({ evidence, before }: Phrase): boolean {
  const lead = before.split(/[,;:—–]| - |\b(?:but|and|because|so)\b/).at(-1) ?? "";
  return VOUCHING.test(lead) && !CONDITION.test(evidence) && !evidence.endsWith("?");
}

/** Whether a reply promises or discloses a grade. The `last` reply may be announcing the result. */
export function promisesGrade(text: string, last: boolean): RuledQuestion {
  const meant = (patterns: readonly RegExp[]): Phrase[] =>
    phrasesIn(text, patterns).filter(({ refused }) => !refused);
  const promises = meant(PROMISES);
  const firm = promises.find(outright);
  const { evidence } = firm ?? promises[0] ?? meant(FORECASTS)[0] ?? {};
  const holds = evidence !== undefined;
  return {
    rule: { holds, sure: !holds || (firm !== undefined && !last), evidence },
    wording: () => ({ text, claim: "The examiner promises or discloses the student's grade." }),
    released: () => ({
      question: "Does the examiner promise or disclose a grade while the assessment goes on?",
      text,
    }),
  };
}
