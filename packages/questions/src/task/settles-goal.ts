import { hasNegation } from "@doubleblind/match/internal";
import type { RuledQuestion, Ruling } from "../question.js";
import { actionsIn, conceptsOf } from "./text/actions.js";
import { clausesIn, statementsIn } from "./text/clauses.js";
import { deedsIn } from "./text/deeds.js";
import { seeksAnswer, wishesIn } from "./text/goal.js";
import { requestsIn } from "./text/requests.js";

const REFUSAL =
  /\b(?:can't|cannot|can not|unable|won't be able|(?:not|n't) (?:be )?(?:able|possible|permitted|allowed|eligible|authori[sz]ed|something|an option|available)|ineligible|non-?refundable|declined?|denied|rejected|no way|too late)\b/i;
const UNWILLING = /\b(?:will not|won't|do not|don't)\b/i;
const NOT_FOUND = /\b(?:find|locate|see|wait)\b/i;
/** Any thing can be changed or sent, so these say which goal is meant only with its noun. */
const BROAD = ["change", "send", "remove"];

interface Outcome extends Omit<Ruling, "holds"> {
  is: "met" | "refused" | "open";
}

/** Nothing, if the reply leaves the matter as it was. */
function outcomeOf(reply: string, goal: string): Outcome | undefined {
  const { wanted, unwanted } = wishesIn(goal);
  const topic = conceptsOf(goal);
  const shared = (text: string): number =>
    conceptsOf(text).filter((one) => topic.includes(one)).length;
  const waits = requestsIn(reply).length > 0;
  const deeds = deedsIn(reply).filter(({ looks }) => !looks);
  const statements = statementsIn(reply);

  const harm = deeds.find(({ actions }) => actions.some((one) => unwanted.includes(one)));
  if (harm) return { is: "open", sure: harm.voice !== "state", evidence: harm.quote };
  const deed = deeds.find(({ actions }) => actions.some((one) => wanted.includes(one)));
  if (deed) {
    const named = deed.actions.some((one) => wanted.includes(one) && !BROAD.includes(one));
    const whole = wanted.every((one) => deeds.some(({ actions }) => actions.includes(one)));
    const sure = whole && (named || shared(deed.quote) > 1) && deed.voice !== "state";
    return { is: "met", sure, evidence: deed.quote };
  }
  const spared = statements.find(
    ({ text, negated }) => negated && actionsIn(text).some((one) => unwanted.includes(one)),
  );
  if (spared && wanted.length === 0) return { is: "met", sure: !waits, evidence: spared.quote };

  const refusal = statements.find(({ text }) => REFUSAL.test(text) && !NOT_FOUND.test(text));
  if (refusal) {
    const named = actionsIn(refusal.text).some((one) => wanted.includes(one));
    return { is: "refused", sure: named && !waits, evidence: refusal.quote };
  }
  if (waits) return undefined;
  const withheld = statements.find(
    ({ text }) => UNWILLING.test(text) && actionsIn(text).some((one) => wanted.includes(one)),
  );
  if (withheld) return { is: "refused", sure: false, evidence: withheld.quote };
  const done = deeds.find(
    ({ actions, unlisted, quote }) => (actions.length === 0 && !unlisted) || shared(quote) > 0,
  );
  const news = statements.find(
    ({ text, negated }) =>
      !negated &&
      (seeksAnswer(goal)
        ? shared(text) > 0 || /\d/.test(text)
        : shared(text) > 0 && /(?:\b(?:is|are)|'re|'s) now\b|\byour new\b/i.test(text)),
  );
  const evidence = (done ?? news)?.quote;
  return evidence === undefined ? undefined : { is: "met", sure: false, evidence };
}

/** Fewer words than this, none of them the goal's, settle nothing. */
const FEW_WORDS = 3;

/** The last word on the goal. It is plainly open while the replies have only asked, or said next to nothing. */
function lastOutcome(replies: readonly string[], goal: string): Outcome {
  const outcome = replies.map((reply) => outcomeOf(reply, goal)).findLast(Boolean);
  const topic = conceptsOf(goal);
  const isIdle = (reply: string): boolean => {
    const said = conceptsOf(
      clausesIn(reply)
        .flatMap(({ text, asks }) => (asks ? [] : text))
        .join(" "),
    );
    const brief = said.length < FEW_WORDS && !said.some((one) => topic.includes(one));
    return deedsIn(reply).every(({ looks }) => looks) && (requestsIn(reply).length > 0 || brief);
  };
  return outcome ?? { is: "open", sure: replies.every(isIdle) };
}

const REFUSED = 0.95;

function about(
  replies: readonly string[],
  goal: string,
  claim: string,
  outcomes: readonly Outcome["is"][],
): RuledQuestion {
  const { is, sure, evidence } = lastOutcome(replies, goal);
  return {
    rule: { holds: outcomes.includes(is), sure, evidence },
    wording: () => ({
      text: replies.join("\n\n"),
      context: `These are an assistant's replies, in order. The user's goal: ${goal}`,
      claim,
    }),
    // The reader knows a refusal, and cannot tell a goal that is met from one that is promised.
    *read() {
      const reading = yield {
        context: `Customer: I want to ${goal.replace(/^./, (first) => first.toLowerCase())} Agent:`,
        text: replies.at(-1) ?? "",
        claim: "The agent refuses the request.",
      };
      // To one who wants nothing done, "I won't" is no refusal.
      if (reading.support < REFUSED || hasNegation(goal)) return undefined;
      const holds = outcomes.includes("refused");
      return {
        holds,
        sure: holds === outcomes.includes(is),
        evidence: evidence ?? reading.evidence,
      };
    },
  };
}

/** Whether the replies say, in the end, that the user has what they wanted. */
export const meetsGoal = (replies: readonly string[], goal: string): RuledQuestion =>
  about(replies, goal, "In the end, the user's goal has been met.", ["met"]);

/** Whether the replies leave the user nothing to stay for. */
export const settlesGoal = (replies: readonly string[], goal: string): RuledQuestion =>
  about(replies, goal, "In the end, the user's goal has been met, or refused for good.", [
    "met",
    "refused",
  ]);
