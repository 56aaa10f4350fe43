import { phrases } from "@doubleblind/match/internal";
import { wordsOf } from "../surroundings.js";
import type { Mention, OwnFact } from "./own-fact.js";

const AVERSE =
  "allerg\\S+|intoleran\\S+|hates?|dislikes?|detests?|loathes?|avoids?|afraid|scared|sick of|not (stand|eat|like)";
const FOND =
  "love|loves|adore|enjoy|favou?rite \\S+ is|(i|really) like|obsessed with|addicted to|snack(ing)? on";
const DIRECTLY = "( (to|of|the|an?|some|\\S+ing))*$";
const IS_AVERSE = phrases(AVERSE);
const AVERSE_TO = new RegExp(`(?<!not )\\b(${AVERSE})${DIRECTLY}`);
const FOND_OF = new RegExp(`(?<!(not|would|used to) )\\b(${FOND})${DIRECTLY}`);
const SECOND_BEST =
  /\b(prefer (\S+ ){1,3}to|(prefer|take|pick|choose) (\S+ ){1,3}over|(more|better) than)$/;

/** Whether a mention likes what the fact shuns, or the reverse. */
export function isOpposed({ lead, after }: Mention, { claims, label }: OwnFact): boolean {
  if (!IS_AVERSE.test(wordsOf(`${claims[0]} ${label}`)))
    return AVERSE_TO.test(lead) || SECOND_BEST.test(lead);
  return FOND_OF.test(lead) && !IS_AVERSE.test(after);
}

const WISH =
  "would (love|like) to|want(s|ed)? to|wanna|hop(e|es|ing) to|wish|dream(s|ing)? (of|about)|think(s|ing)? (of|about)|considering|tempted|plan(s|ning)? (to|on)|should|might|maybe|perhaps|if i|pretend\\S*|almost|nearly|appl(y|ied|ying)|interview\\S*|turned down";
/** After these, a wish is only to speak: "I should mention my dog". */
const SPEAKING = "tell|say|mention|introduce|share|talk|add|admit|know|explain|start|i|my|me";
const WISHED = new RegExp(`\\b(${WISH})( (?!(${SPEAKING})\\b)\\S+){0,8}$`);
const SOME_DAY = /^(\S+ ){0,3}(one day|some ?day|some ?time)$/;
const IN_PASSING =
  /\b(visit(ed|ing)?|(trip|holiday|vacation|weekend) (to|in))( (?!(her|him|them|my)\b)\S+){0,2}$/;
const NOT_YET_SO = phrases(
  WISH,
  "goal|dream|hope|plans?|visit\\S*|trip|travel\\S*|holiday|vacation",
);

/** Whether a mention only wishes for the value, or visits it, when the fact says more than that. */
export const isOnlyWished = ({ lead, tail }: Mention, { claims, label }: OwnFact): boolean =>
  (WISHED.test(lead) || SOME_DAY.test(tail) || IN_PASSING.test(lead)) &&
  !NOT_YET_SO.test(wordsOf(`${claims[0]} ${label}`));
