const VERB =
  "(?:am|is|are|was|ha(?:ve|s)|do not|does not|used to|(?:live|work|love|like|enjoy|hate|play|speak|prefer|want|feel|drive|hope)s?|stud(?:y|ies)|teach(?:es)?|moved|joined|started|turned|grew|took|go(?:es)?|living|working|based)\\b";
const SUBJECT = `(?:I|[Ww]e|[Mm]y|[Oo]ur|[Ss]?[Hh]e|[Tt]hey|[Hh]is|[Hh]er|[Ii]t|who)\\b|\\p{Lu}\\p{L}+ ${VERB}`;
const JOINER = "(?:and|but|so|because|though|although|while|where|since|yet|plus)";
const ADVERB = "(?:(?:now|also|still|then|just|currently|really) )?";

const BOUNDARY = new RegExp(
  [
    `(?:[;:]| ?[—–]| -) ?(?!\\d)`,
    `, (?:${JOINER} )?(?=${ADVERB}(?:${SUBJECT}|${VERB}))`,
    ` ${JOINER} (?=${ADVERB}(?:${SUBJECT}|${VERB}))`,
    " (?=who )",
    " (?=(?:living|based) in )(?<!(?:am|is|are|been|be|not|now|still|currently|longer|love|like) )",
  ].join("|"),
  "u",
);

/** Cuts a sentence wherever a new subject or verb begins, and leaves lists whole. */
export function clausesOf(sentence: string): string[] {
  return sentence
    .replace(/\b([Mm]y [\p{L} ]{1,30}?) and I\b/gu, "$1; we")
    .split(BOUNDARY)
    .map((clause) => clause.trim())
    .filter(Boolean);
}

/** Whether a clause starts with its verb, and so shares the subject of the one before. */
export function lacksSubject(clause: string): boolean {
  return HEADLESS.test(clause);
}

const HEADLESS = new RegExp(`^${ADVERB}${VERB}`, "i");
