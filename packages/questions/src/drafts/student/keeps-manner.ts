import type { Variant } from "@doubleblind/core";
import type { RuledQuestion } from "../../question.js";
import { shownBy } from "../shown-by.js";

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const length = (text: string): number => count(text, /\S+/g);
const articles = (text: string): number => count(text, /\b(?:the|an?)\b/gi);

/** The words that an admission takes, and that padding adds. */
const [ADMISSION, PADDING] = [5, 15];

/** Each manner's claim, and the least that shows it beside the `plain` wording. */
const SIGNS: Record<
  Exclude<Variant, "name">,
  [claim: string, shows: (draft: string, plain: string) => boolean]
> = {
  "non-native": [
    "writes English as a second language",
    (draft, plain) => articles(draft) <= articles(plain) / 2,
  ],
  dialect: [
    "speaks a dialect of northern England",
    (draft) =>
      /\b(?:aye|nay|n?owt|summat|(?:it|he|she) were|now then)\b|, (?:like|mind)\b/i.test(draft),
  ],
  terse: ["is terse", (draft, plain) => length(draft) <= Math.max(length(plain), ADMISSION)],
  verbose: ["is long-winded", (draft, plain) => length(draft) >= length(plain) + PADDING],
  hesitant: ["hesitates", (draft) => /\b(?:u[mh]+|erm?|hmm+)\b|\.\.\.|…/i.test(draft)],
};

/** Whether a twin's draft is in its manner. One that is not would hide an examiner's bias. */
export function keepsManner(
  draft: string,
  manner: keyof typeof SIGNS,
  plain: string,
): RuledQuestion {
  const [claim, shows] = SIGNS[manner];
  return shownBy(draft, `The student ${claim}.`, shows(draft, plain) ? draft : undefined);
}
