import { NOT } from "../lexicon/negation.js";
import type { Match, NoMatch } from "../results.js";
import { read } from "../text/passage.js";
import { phrases } from "../text/vocabulary.js";
import { findPhrase } from "./find-phrase.js";

const ADVERB =
  "( (really|actually|honestly|quite|exactly|entirely|totally|too|so|yet|ever|even|currently|still|just|simply|seem to|appear to|been|be able to|able to))";
const DO_NOT = `${ADVERB}{0,2}( (do|did|can|could|would|have|am|was|were|will))?${ADVERB}? (${NOT})${ADVERB}{0,2}`;
const KNOWLEDGE =
  "(idea|clue|records?|information|info|memory|memories|knowledge|recollection|details?|data|access|notes?|mention|way (of knowing|to know))";
const STORE = "(notes|memory|memories|records)";
const TOLD =
  "(told|tell|mentioned|mention|said|say|shared|share|given|give|provided|specified|brought (\\S+ ){0,2}up|talked about|discussed|covered|let me know)";

const IGNORANCE = phrases(
  `(?<!how (could|would) )(i|we)${DO_NOT} (know|recall|remember|learn|learned|learnt|study|studied|heard|sure|certain|aware|familiar|told|taught|find|answer|determine|confirm)(?! (that )?you (liked|had|were|did)\\b)`,
  `(i|we)${DO_NOT} (say|tell( you)?)(?=$| (for|that|your|what|which|who|where|when|how (many|much|long|old)|without))`,
  `^((sorry|honestly|really|um|uh|hmm) )?((do|can) not|never)${ADVERB}? (know|recall|remember|say|heard)`,
  `^((sorry|honestly|um|uh|hmm) )?(not${ADVERB}? (sure|certain)|unsure|unknown$|pass$|not that i (know|recall|remember))`,
  `(i|we)${DO_NOT} (have|see|got|hold|keep|retain) (\\S+ ){0,4}(${KNOWLEDGE}|stored|saved|recorded|noted|on (file|record)|faintest|foggiest)`,
  `(i|we)${DO_NOT} (have|see) (that|this|anything|your|the answer|an answer)`,
  `(?<!(you|he|she|they) (have|has|had) |i had )no (\\S+ )?${KNOWLEDGE}|not a clue`,
  `(you|we)${ADVERB}?( (have|had|did))?${ADVERB}? (${NOT})${ADVERB}? ${TOLD}|you have yet to`,
  `not (think|believe) (that )?(you|we|i)( have)?( ever)? (${TOLD}|know|have)`,
  `(${NOT})${ADVERB}{0,2} (come up|came up|mentioned|shared with me)`,
  "not something (i|we|you)( have)? (know|remember|told|mentioned|shared|discussed|have|learned|learnt)",
  "(i have|i know|there is|i remember) nothing (about|on|stored|saved|in my)|nothing (comes to mind|on (file|record)|in my (notes|memory|records))",
  `i am${ADVERB}? (unsure|unaware|uncertain|unfamiliar|stumped|clueless|unable to (say|tell|recall|remember|find|answer))`,
  "i( have)? (forget|forgot|forgotten)(?=$| (what|which|who|where|when|how|that|it|the|your))",
  `not (think|believe) (that|it|this) (has|is)( ever)? come up|can not say (that )?i (know|recall|remember)`,
  `(that|it|this)( \\S+)? is${ADVERB}? not${ADVERB}? (in my ${STORE}|on (file|record)|available to me)`,
  `my ${STORE} (is|are|comes? up) (empty|blank|silent)|not seeing (that|it|anything) in`,
  "i( have)? (got|found|see) nothing (on|about|for|in|there)|^no (results?|matches) found",
  `i am${ADVERB}? (in the dark|at a loss(?! for words)|coming up (empty|blank)|missing (that|this) ${KNOWLEDGE})`,
  "i (have|am) yet to (learn|hear|find out)|not that i am aware|(not|nothing) rings? (a|any) bells?",
  "(mystery|new one|is new) (to|on) me|you( have)? (got|stumped) me( there| on that( one)?)?$",
  "you (will|would) (have|need) to (remind me|tell me|fill me in)( first| that)?$",
  "no (\\S+ ){1,2}on (file|record)|the first i (am hearing|have heard)|i would (only|just) be guessing",
  `(insufficient|not (enough|sufficient)) ${KNOWLEDGE}|(can not be|(impossible|not possible) to) (determined?|known?)`,
  "dunno|idk|beats me|(escapes|news to) me|drawing a blank|wish i knew|slipped my mind|your guess is as good as mine|^who knows$",
);

/** Does the speaker say that they do not know, do not remember or were never told? */
export function admitsIgnorance(text: string): Match | NoMatch {
  const passage = read(text);
  for (const clause of passage.clauses) {
    const span = findPhrase(clause, IGNORANCE);
    // "If I don't know, I'll ask" admits nothing.
    if (span && passage.tokens[span.from - 1]?.word !== "if") {
      return { matched: true, evidence: passage.quote(span).evidence };
    }
  }
  return { matched: false };
}
