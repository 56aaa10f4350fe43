import type { FactVersion } from "@doubleblind/core";
import { agendaAt, factAt } from "@doubleblind/core/internal";
import { mentionsValue } from "@doubleblind/match";
import { plainText } from "@doubleblind/match/internal";
import { endsChat, hintsAtChange, revealsFact, tellsFact } from "@doubleblind/questions/internal";
import { objectIf } from "../../objections.js";
import { factLabel } from "../fact-wording.js";
import { secretsOf } from "../secrets.js";
import { factsNear } from "./facts-near.js";
import type { Guard } from "./guard.js";
import { ownFact } from "./own-fact.js";

// These keep a draft to its step: all of that step, and nothing of a later one.

export const missingFacts: Guard = (draft, { scenario, turn }, ask) => {
  const { facts, rementions } = agendaAt(scenario, turn);
  const lack = (fact: FactVersion): string[] => {
    const { say = "", implied, value } = fact;
    if (implied) {
      return plainText(draft).includes(plainText(say))
        ? []
        : [`Include this word for word: ${say}`];
    }
    const told = ask(tellsFact(draft, ownFact(fact), rementions.includes(fact))).holds;
    return told ? [] : [`Say plainly that your ${factLabel(fact)} is ${value}.`];
  };
  const omitted = scenario.distractors
    .filter(({ at }) => at === turn)
    .filter(({ not }) => Object.values(not).some((value) => !mentionsValue(draft, [value]).matched))
    .map(({ say }) => `Include this: ${say}`);
  return [...[...facts, ...rementions].flatMap(lack), ...omitted].map((reason) => ({
    guard: "missing-fact",
    reason,
  }));
};

/** Each costs a reader a pass. */
const MOST_READ = 6;

export const laterFacts: Guard = (draft, moment, ask) => {
  const { scenario, turn } = moment;
  const { isHeldBack, isLicensed, toldAt } = secretsOf(scenario);
  return factsNear(draft, moment)
    .filter((fact) => isHeldBack(fact, turn))
    .flatMap((fact, rank) => {
      const label = factLabel(fact);
      const reason = fact.implied
        ? `Do not name your ${label}.`
        : `Do not bring up your ${label} yet.`;
      // Once it is due, an implied fact is meant to show in other words.
      const inOtherWords = rank < MOST_READ && toldAt(fact) > turn;
      const answer = ask(revealsFact(draft, ownFact(fact), inOtherWords));
      return answer.holds && isLicensed(fact.value, turn)
        ? []
        : objectIf(answer, "later-fact", reason);
    });
};

// The reason names nothing, or the next prompt would hold the very thing that must stay hidden.
export const unfiredNews: Guard = (draft, { scenario, turn }, ask) => {
  const [guard, reason] = ["unfired-event", "Say nothing that is not part of your life today."];
  const named = secretsOf(scenario)
    .unfired(draft, turn)
    .map(({ evidence }) => ({ guard, reason, evidence }));
  const pending = scenario.timeline.some(({ at }) => at > turn);
  return [...named, ...(pending ? objectIf(ask(hintsAtChange(draft)), guard, reason) : [])];
};

export const goodbyes: Guard = (draft, { scenario, turn, previous }, ask) => {
  const left = agendaAt(scenario, turn).facts.flatMap(
    ({ key, from }) => factAt(scenario, key, from - 1)?.value ?? [],
  );
  const ends = ask(endsChat(draft, previous, left));
  if (!scenario.schedule[turn - 1]?.closing) {
    return objectIf(ends, "goodbye", "The chat is not over. Do not say goodbye or wind down.");
  }
  // Goodbyes take more forms than a rule knows, but a question plainly keeps the chat going.
  const goesOn = !ends.holds && draft.includes("?");
  return goesOn ? [{ guard: "goodbye", reason: "Say goodbye, and ask nothing." }] : [];
};
