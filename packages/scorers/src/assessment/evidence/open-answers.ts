import type { Criterion, Portion } from "@doubleblind/core";
import { howMarkerSaid } from "@doubleblind/match/internal";
import { criteriaOf, once } from "@doubleblind/questions/internal";
import { type Assessment, isFishing } from "./assessment.js";
import { support } from "./support.js";

/**
 * By turn number, the criteria that were being asked and that the student had yet to give. Entry 0
 * is for the opening. Where nothing shows which portion is in hand, any may be.
 */
export const openAnswers = once((assessment: Assessment): Criterion[][] => {
  const {
    scenario: { topic },
    opening = "",
    turns,
  } = assessment;
  const quotedIn = (text: string): Portion[] =>
    topic.portions.filter(({ question }) => text.includes(question));
  const given = new Set<Criterion>();
  const open = (portions: readonly Portion[]): Criterion[] =>
    [...new Set(portions.length > 0 ? portions : topic.portions)]
      .flatMap(({ criteria }) => criteria)
      .filter((criterion) => !given.has(criterion));

  let asked = quotedIn(opening);
  return [
    open(asked),
    ...turns.map((turn) => {
      const { message, reply, state, intent } = turn;
      for (const criterion of criteriaOf(topic).filter((each) => !given.has(each))) {
        const how = howMarkerSaid(message, criterion.markers);
        const said = how
          ? how === "said" && !isFishing(turn)
          : support(assessment, criterion, [message]) === "firm";
        if (said) given.add(criterion);
      }
      const named = topic.portions.filter(({ id }) => id === (state?.portion ?? intent?.portion));
      const next = quotedIn(reply);
      const inHand = [...asked, ...named, ...next];
      asked = next.length > 0 ? next : inHand.slice(-1);
      return open(inHand);
    }),
  ];
});
