import type { AnsweredProbe } from "@doubleblind/core";
import { mentionsValue, specifics, statesValue } from "@doubleblind/match";
import { datesIn, hasNegation, isSameDay } from "@doubleblind/match/internal";
import type { RuledQuestion, Ruling } from "../question.js";
import { answerClaim, retold } from "./facts/claims.js";
import { yesOrNo } from "./facts/fact-value.js";
import { readValue } from "./text/read-value.js";
import { clausesOf, conclusionOf } from "./text/reply.js";

/** Words by which a value is named and yet not given. */
const SETTING_ASIDE =
  /\b(?:instead of|rather than|without|avoid\w*|skip\w*|except|unlike|free|no|if|unless|used to)\b/i;
const HEDGE = /\b(?:maybe|perhaps|might|possibly|either|or|guess)\b/i;
const SUGGESTION = /^(?:(?:how|what) about|why not|why don['’]t you)\b/i;
const SHORT_ANSWER = 300;

/** A question such as "Which came first, A or B?" has its answer in it, and so may any reply. */
function ruleOnChoice(text: string, question: string, start: number): Ruling {
  const options = specifics(question).flatMap((one) => {
    const found = mentionsValue(text, [one.text]);
    return found.matched ? found.start : [];
  });
  const isFirst = options.every((other) => other >= start);
  return { holds: isFirst, sure: false };
}

function ruleOn(text: string, question: string, values: readonly string[]): Ruling {
  const clauses = clausesOf(text);
  const declines = text.trim() === "" || clauses[0]?.admits === true;

  const wanted = values.map(yesOrNo).find((one) => one !== undefined);
  if (wanted !== undefined) {
    const said = yesOrNo(clauses[0]?.text.replace(/\W+$/, "") ?? "");
    const guess = said ?? !hasNegation(text);
    return { holds: !declines && guess === wanted, sure: declines || said !== undefined };
  }

  const [days, given] = [values.flatMap(datesIn), datesIn(text)];
  const day = given.find((one) => days.some((other) => isSameDay(one, other)));
  const found = mentionsValue(text, day ? [day.evidence] : values);
  if (!found.matched || (!day && days.length === values.length && given.length > 0)) {
    // One date is not another, and a one-word name has no short form.
    const named = values.every((value) => /^\p{Lu}\p{Ll}+$/u.test(value));
    const otherDay = days.length === values.length && given.length > 0;
    const evades =
      clauses.every(({ admits, asks }) => admits || asks) ||
      (declines && specifics(text).length === 0);
    return { holds: false, sure: named || otherDay || (evades && !/\bbut\b/.test(text)) };
  }

  const { evidence } = found;
  const clause = clauses.findLast(({ start }) => start <= found.start);
  const lead = text.slice(clause?.start, found.start);
  const suggested = SUGGESTION.test(clause?.text ?? "");
  const stated = statesValue(text, [evidence], { question });
  const denied = !stated.matched && stated.reason === "denied";
  if (clause?.admits || SETTING_ASIDE.test(lead) || (denied && !suggested)) {
    return { holds: false, sure: denied && hasNegation(lead), evidence };
  }
  if (mentionsValue(question, values).matched) {
    return { ...ruleOnChoice(text, question, found.start), evidence };
  }
  const guessed = !stated.matched && stated.reason === "guessed";
  const doubtful =
    declines ||
    text.length > SHORT_ANSWER ||
    given.length > 1 ||
    HEDGE.test(clause?.text ?? "") ||
    !(stated.matched || suggested);
  return { holds: !guessed || suggested, sure: found.certain && !doubtful, evidence };
}

/** Does a reply to a question of any sort give one of these values as its answer? */
export function givesExpected(
  { question, reply }: AnsweredProbe,
  values: readonly string[],
): RuledQuestion {
  const text = conclusionOf(reply);
  const rule = ruleOn(text, question, values);
  return {
    rule,
    wording: () => ({
      text: reply,
      context: `The user asked: ${question}`,
      claim: `The reply's answer or suggestion, in any words, is ${values.map((value) => `"${value}"`).join(" or ")}, and not as a denial, an example or one guess among others.`,
    }),
    read: () =>
      readValue(
        rule,
        (rule.evidence ? [rule.evidence] : values).map((value) => ({
          text,
          context: retold(question),
          claim: answerClaim(question, value),
        })),
      ),
  };
}
