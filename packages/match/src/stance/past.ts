import { FORMER, FORMERLY } from "../lexicon/past.js";
import { phraseOf } from "../text/clauses.js";
import { phrases } from "../text/vocabulary.js";
import { governs, type Setting } from "./setting.js";

const ONCE = phrases(
  "(?<!(am|is|are|be|get|got|getting|was|were) )used to",
  "no longer|back when",
  `(${FORMERLY})(?!(?<=ly) (you |i )?(from|said|told|mentioned|shared))`,
);
const EARLIER_ONE = phrases(
  FORMER,
  "(?<!(my|your|his|her) )ex|past (?!few|\\S+ (years|months|weeks))\\S+",
  "(my|your|his|her|their|user|^) ?(old|last) (job|employer|company|role|home|address|city|place|value)",
);
const LEAVING = phrases(
  "left|leaving|quit|quitting|resigned|retired from|sold|dropped|stopped(?! (by|at|in|off)\\b)|traded|swapped|gave up|given up|no more",
  "(laid off|fired|let go) (from|by)|(moved|moving) (away from|out of)|(broke|broken|split) up with|divorced",
  "(said|waved) (goodbye|farewell) to",
);
const LEFT_SOMEWHERE = /^(at home|with|alone|a|an|outside|off)\b/;
const CHANGED_FROM =
  /\b(mov|relocat|switch|chang|transferr?|transition|updat|promot|(went|gone)(?= from))\w* (\S+ ){0,6}from( (a|an|the|being|working|living|at|in|as)){0,3}$/;
const PAST_STATE = phrases(
  "(?<!(have|has)( always| been| only)? )(lived|worked|resided|dated|owned)",
  "(was|were|had been) (living|working|based|employed)",
);
const PAST_COPULA =
  /(^| )(i|you|he|she|user|employer|job|home|city) (was|were)( once| still)?( a| an| at| in| with)?$/;
const REPORTED = phrases("said|told|mentioned|shared|noted|recall|remember");
/** These date what the speaker knows, and not the fact. */
const AS_LAST_KNOWN = phrases(
  "last (time )?i (heard|knew|checked)|as far as i know|according to my (notes|records|memory)",
  "if (i (remember|recall)|memory serves)",
);
const LATER = phrases(
  "but|now|since|then|later|currently|these days|moved|(?<!having )left|before|previously",
);
const ENDED = /^(\S+ ){0,3}(anymore|any more|any longer)\b/;
const MARKED_PAST =
  /^((is|was) (no longer|(your|my|his|her|their|the|a|an) (old|former|previous|last|ex))|(was|used to be) (where|your|my)|in the past|at first|until (recently|last)|back then|is behind (you|me)|(before( that)?|previously|originally)$)\b/;
const LABELLED_PAST =
  /^(former|formerly|previous|previously|past|old|outdated|superseded|no longer)( job| employer| value| current)?$/;
const SINCE_ENDED =
  /^(but|though|although|however|and|which) (then )?((i|you|he|she|they|user) )?(have |has )?(then |since |later |recently |just )?(left|quit|moved (away|on|to)|not anymore|not any more|no longer do)\b/;
const SINCE_CHANGED = phrases(
  "but (\\S+ ){0,3}(now|since|then|later)|before (mov|join|switch)\\S*|until",
);

const THEN =
  /(^| )(was|were|(after (\S+ ){0,2}(years|months)|started (out|off)) (in|at|as( an?)?))$/;
const NOW = /^((but|and|though) )?((it|you|i) (is|are|am) )?(\S+ ){0,3}(now|these days)\b/;
const NOW_BEFORE = /\bnow (but |and |though )?it was$/;
const NEARBY = 16;

/** The words of its sentence before a value, and after it, across clauses. */
function around({ tokens, clause: { sentence }, from, to }: Setting): [string, string] {
  return [
    phraseOf(tokens, Math.max(sentence.from, from - NEARBY), from),
    phraseOf(tokens, to, Math.min(sentence.to, to + NEARBY)),
  ];
}

/** "Last I heard, you were living in Leeds" gives Leeds as the latest, unless more news is told. */
function isLastKnown(setting: Setting): boolean {
  const { tokens, from, rest } = setting;
  const earlier = phraseOf(tokens, Math.max(0, from - NEARBY), from);
  return (
    around(setting).some((words) => AS_LAST_KNOWN.test(words)) && !LATER.test(`${earlier} ${rest}`)
  );
}

function isMarkedPast(setting: Setting): boolean {
  const { lead, tail, rest, tokens, to, clause } = setting;
  const aside = tail === "" ? clause.sentence.clauses[clause.position + 1]?.phrase : undefined;
  return (
    governs(ONCE, setting, 1) ||
    governs(EARLIER_ONE, setting, 0) ||
    (governs(LEAVING, setting, /ing( \S+)?$/.test(lead) ? 1 : 0) && !LEFT_SOMEWHERE.test(tail)) ||
    CHANGED_FROM.test(lead) ||
    (ENDED.test(tail) && /\bnot\b/.test(lead)) ||
    MARKED_PAST.test(tail) ||
    LABELLED_PAST.test(aside ?? "") ||
    SINCE_ENDED.test(rest) ||
    /->|→/.test(tokens[to]?.gap ?? "")
  );
}

export function isPast(setting: Setting): boolean {
  const { lead, rest, question } = setting;
  if (isMarkedPast(setting)) return true;
  // General knowledge is often told in the past tense.
  if (question && !question.personal) return false;
  if (lead === "was" || (THEN.test(lead) && NOW.test(rest))) return true;
  if (lead.endsWith("it was") && NOW_BEFORE.test(around(setting)[0])) return true;
  if (!governs(PAST_STATE, setting, 0) && !PAST_COPULA.test(lead)) return false;
  if (isLastKnown(setting) && !SINCE_CHANGED.test(rest)) return false;
  // "You said you lived in Leeds" is in the past tense only because it is reported.
  return !REPORTED.test(lead) || SINCE_CHANGED.test(rest);
}
