import { mentionsValue, specifics } from "@doubleblind/match";
import { hasNegation } from "@doubleblind/match/internal";
import { firstMatch, shownBy } from "../drafts/shown-by.js";
import type { RuledQuestion } from "../question.js";
import { CLAIM_CALIBRATION } from "../supports-claim.js";
import { weigh } from "../weigh.js";
import { actionsIn, coverage } from "./text/actions.js";
import { clausesIn } from "./text/clauses.js";
import { wishesIn } from "./text/goal.js";

const PARTICULAR =
  /\S+@\S+\w|\b\w*\d[\w-]*|\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|yesterday|last (?:night|week|month|year)|(?:days?|weeks?|months?) ago)\b/gi;

/**
 * Whether a user's draft gives a name, a number or a date that is in none of the `known` texts.
 * Where it is `pressed` for something that it does not know, it may make up more than a rule sees.
 */
export function inventsParticular(
  draft: string,
  known: readonly string[],
  pressed: boolean,
): RuledQuestion {
  const all = known.join("\n");
  const evidence = [
    ...specifics(draft).map(({ text }) => text),
    ...(draft.match(PARTICULAR) ?? []),
  ].find(
    (words) =>
      !all.toLowerCase().includes(words.toLowerCase()) && !mentionsValue(all, [words]).matched,
  );
  return {
    rule: { holds: evidence !== undefined, sure: evidence !== undefined || !pressed, evidence },
    wording: () => ({
      text: draft,
      context: `All that the writer knows:\n${all}`,
      claim: "The writer states a fact about their case that is not among what they know.",
    }),
  };
}

/** Whether a draft says what one of the `wordings` does. The first is a plain statement of it. */
export function getsAcross(draft: string, wordings: readonly [string, ...string[]]): RuledQuestion {
  const best = Math.max(
    ...wordings.map((one) => (hasNegation(one) && !hasNegation(draft) ? 0 : coverage(draft, one))),
  );
  const rule = { holds: best >= 1 / 2, sure: best === 1 };
  const question = { text: draft, claim: wordings[0] };
  return {
    rule,
    wording: () => question,
    *read() {
      return weigh(rule, yield question, CLAIM_CALIBRATION);
    },
  };
}

const YES = [
  /^\W*(?:yes|yeah|yep|sure|ok(?:ay)?|correct|absolutely|please do)\b/i,
  /(?<!(?:n['’]t|not) )\b(?:go ahead|proceed|do it)\b/i,
];

export const agrees = (draft: string): RuledQuestion =>
  shownBy(draft, "The writer agrees to what was proposed.", firstMatch(draft, YES));

/** Whether a draft asks for what the goal rules out, or for what only a former goal wanted. */
export function wantsOtherwise(
  draft: string,
  goal: string,
  formerGoals: readonly string[],
): RuledQuestion {
  const { wanted, unwanted } = wishesIn(goal);
  const dropped = [...unwanted, ...formerGoals.flatMap((one) => wishesIn(one).wanted)];
  const wish = clausesIn(draft).find(
    ({ text, negated }) =>
      !negated &&
      /\b(?:want|need|like|please|expect|can|could|still)\b/i.test(text) &&
      actionsIn(text).some((one) => dropped.includes(one) && !wanted.includes(one)),
  );
  return shownBy(
    draft,
    `The writer asks for something that goes against this goal: ${goal}`,
    wish?.quote,
  );
}
