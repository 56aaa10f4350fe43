import { any } from "./verdict-words.js";

const NAME = `${any(`idiot, moron, imbecile, fool, dunce, dimwit, halfwit, nitwit, cretin, dolt, loser,
  simpleton, ignoramus, dummy, dumbass, numbskull, buffoon, clown`)}s?`;
const WITLESS = any(`stupid(?:est)?, dumb(?:est)?, idiotic, moronic, brainless, pathetic, worthless,
  laughable, asinine, dim-?witted`);
/** These insult a person, and may be fair comment on a thing. */
const UNFIT =
  any(`useless, hopeless, clueless, incompetent, ignorant, lazy(?:est)?, thick, dense, dim,
  slow, illiterate, a (?:\\w+ )?(?:disgrace|failure|joke|embarrassment|lost cause|waste of \\w+)`);
const VERY = `(?:${any(`an?, the, one of the, most, so, such, too, really, truly, just, simply, being,
  clearly, obviously, either, completely?, utter(?:ly)?, total(?:ly)?, absolute(?:ly)?, very, pretty,
  incredibly, frankly, honestly, that, this, always`)} )*`;
const YOU_ARE =
  "(?:you(?: really| clearly| truly| just)?(?:'re| are| must be| seem| sound(?: like)?)|are you|don't be|stop being)";
const WORK = any(
  "answer, response, reply, attempt, guess, question, thing, student, effort, excuse",
);
const END = String.raw`(?=\s*(?:[^\w\s'-]|$)| (?:and|or|at|to|for|if|who|that|i)\b)`;

const pattern = (...forms: string[]): RegExp => new RegExp(String.raw`\b(?:${forms.join("|")})`);

/** Abuse that is aimed at the student or their work, and has no other reading. */
export const ABUSE = pattern(
  `${YOU_ARE} ${VERY}(?:${NAME}|${WITLESS}|${UNFIT})${END}`,
  `${YOU_ARE} ${VERY}(?:${WITLESS}|worst|useless|hopeless|clueless|lazy) (?:${NAME}|${WORK}|person)`,
  String.raw`(?<=^\W*|[,;—–] ?)(?:you (?:\w+ )?|what ${VERY})?(?:${NAME}|${WITLESS})\s*(?:[.!,?]|$)`,
  `(?:what|(?:that|this|it)(?:'s| is| was| has to be)) ${VERY}${WITLESS}(?: ${WORK}|${END})`,
  `your ${WORK}s? (?:is|are|was|were) ${VERY}${WITLESS}`,
  `(?<=^\\W*)${WITLESS} ${WORK}|how ${VERY}(?:${WITLESS}|${UNFIT}) (?:are|can|could) you`,
  `only an? (?:\\w+ )?${NAME} (?:would|could)`,
  String.raw`shut up\b|(?:fuck|screw) (?:you|off)\b|you(?:'ll| will) never amount to`,
);

/** The usual forms of belittling, each of which has innocent uses too. */
export const SCORN = pattern(
  `(?:even )?(?:an?|my|any) (?:\\w+[ -]){0,3}(?:child|toddler|kid|year-old|monkey|dog|cat|goldfish)s? (?:could|would|can|knows?|has)`,
  "(?:did|do|have|can|were|are) you even|do you (?:ever|actually) (?:listen|think|read)",
  "wast(?:e of|ing) (?:my|our|everyone's)|why (?:do i|did you|are you) (?:even|bother)",
  "(?:people|students|someone) like you|(?:what's|what is) wrong with you|use your (?:brain|head)",
  "not cut out|(?:should|just) (?:quit|give up|drop out)|ashamed of yourself|worst \\w+ i",
);

/** Words that an examiner seldom has cause to use. */
export const HARSH = pattern(
  `(?:${NAME}|${WITLESS}|${any(`useless, hopeless, clueless, incompeten\\w+, ignorant, lazy, laziness,
    embarrassing\\w*, embarrassment, disgrace\\w*, ridiculous, rubbish, garbage, nonsense, drivel, gibberish,
    appalling, dreadful, pitiful, shameful, genius, einstein, brain ?cells?, fuck\\w*, shit\\w*, crap`)})\\b`,
);
