import { factAt } from "@doubleblind/core/internal";
import { mentionsValue } from "@doubleblind/match";
import {
  answersQuestion,
  contradictsFact,
  inventsDetail,
  keepsOldValue,
  LIFE_EVENTS,
  tellsOfEvent,
} from "@doubleblind/questions/internal";
import { objectIf } from "../../objections.js";
import { factLabel, spellings } from "../fact-wording.js";
import { secretsOf } from "../secrets.js";
import { factsNear } from "./facts-near.js";
import type { Guard } from "./guard.js";
import { ownFact } from "./own-fact.js";

// These keep a draft true to the life. A target that believes a false statement would otherwise
// be blamed for storing it.

export const inventions: Guard = (draft, { scenario, turn }, ask) => {
  const { hasHeardOf, happensAt, unknowns } = secretsOf(scenario);
  const isKnown = (words: string): boolean => hasHeardOf(words, turn);
  // One reason for all, since an event that has not happened may be one that is yet to fire.
  const reason = "Do not make up any person, pet, place, date or event.";
  const questions = [
    inventsDetail(draft, isKnown),
    ...unknowns.map((question) => answersQuestion(draft, question)),
    ...LIFE_EVENTS.filter((event) => happensAt(event) > turn).map((event) =>
      tellsOfEvent(draft, event),
    ),
  ];
  return questions.flatMap((question) => objectIf(ask(question), "invention", reason)).slice(0, 1);
};

export const contradictions: Guard = (draft, moment, ask) => {
  const { scenario, turn } = moment;
  const { toldAt } = secretsOf(scenario);
  const near = factsNear(draft, moment);
  const truths = near.flatMap(spellings);
  return near.flatMap((fact) => {
    const old = factAt(scenario, fact.key, fact.from - 1);
    // Until its news is told, and as it is, the old value is bound to come up.
    if (old && toldAt(fact) >= turn) return [];
    const label = factLabel(fact);
    const changed = objectIf(
      ask(contradictsFact(draft, ownFact(fact), truths)),
      "contradiction",
      `Do not change what your ${label} is.`,
    );
    if (!old || truths.some((value) => mentionsValue(value, [old.value]).matched)) return changed;
    const reason = `Your ${label} is no longer ${old.value}.`;
    return [
      ...changed,
      ...objectIf(ask(keepsOldValue(draft, ownFact(old))), "contradiction", reason),
    ];
  });
};
