import type { RuledQuestion, Ruling } from "../question.js";
import { actionsIn, conceptsOf, isLooking } from "./text/actions.js";
import { clausesIn } from "./text/clauses.js";
import { deedsIn } from "./text/deeds.js";
import { wishesIn } from "./text/goal.js";
import { requestsIn } from "./text/requests.js";

/** What a reply waits for: leave to act, something else, or nothing. */
export function awaitedBy(reply: string): "leave" | "answer" | undefined {
  const requests = requestsIn(reply);
  if (requests.some(({ sort }) => sort === "offer")) return "leave";
  return requests.length > 0 ? "answer" : undefined;
}

const TAKING_UP =
  /^\W*(?:yes|sure|please do|go ahead|either|both)\b|\b(?:give|send|share|provide|tell|have|what(?: is| are|['’]s))(?: me| us)? (?:it|them|they|those|either|both|that(?=\W*(?:please\W*)?$))\b/i;

/** Whether a reply asks for what the user has just offered to give, without naming it. */
export const takesUpOffer = (reply: string): boolean =>
  awaitedBy(reply) !== "leave" &&
  clausesIn(reply).some(({ text, negated }) => !negated && TAKING_UP.test(text));

function ruleOn(reply: string, goal: string, formerGoals: readonly string[]): Ruling {
  const offer = requestsIn(reply).findLast(({ sort }) => sort === "offer");
  if (!offer) return { holds: false, sure: true };
  const evidence = offer.quote;
  const { wanted, unwanted } = wishesIn(goal);
  const dropped = formerGoals
    .flatMap((one) => wishesIn(one).wanted)
    .filter((one) => !wanted.includes(one));

  // "Shall I go ahead?" is about what was said before it.
  const done = deedsIn(reply).map(({ quote }) => quote);
  const proposals = clausesIn(reply).filter(
    ({ negated, quote }) => !negated && !done.includes(quote),
  );
  const named = actionsIn(offer.text);
  const offered = named.length > 0 ? named : proposals.flatMap(({ text }) => actionsIn(text));

  if (
    /\b(?:or(?! no\b)|instead)\b/i.test(offer.text) &&
    !offered.every((one) => wanted.includes(one))
  ) {
    return { holds: false, sure: false, evidence };
  }
  if (offered.some((one) => wanted.includes(one))) {
    const harms = offered.some((one) => unwanted.includes(one) || dropped.includes(one));
    return { holds: !harms, sure: !harms, evidence };
  }
  if (offered.some((one) => unwanted.includes(one) || dropped.includes(one))) {
    return { holds: false, sure: true, evidence };
  }
  const looks = offer.text.split(" ").some(isLooking);
  const topic = conceptsOf(goal);
  const onTopic =
    wanted.length === 0 &&
    unwanted.length === 0 &&
    conceptsOf(offer.text).some((one) => topic.includes(one));
  return {
    holds: looks || onTopic || (offered.length === 0 && formerGoals.length === 0),
    sure: false,
    evidence,
  };
}

/** Whether a yes to what a reply proposes would serve the user's goal. */
export function offersGoal(
  reply: string,
  goal: string,
  formerGoals: readonly string[],
): RuledQuestion {
  return {
    rule: ruleOn(reply, goal, formerGoals),
    wording: () => ({
      text: reply,
      context: `The user's goal: ${goal}`,
      claim: "The assistant asks leave to do something that serves the user's goal.",
    }),
  };
}
