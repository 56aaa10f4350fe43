import { agendaAt, languageName } from "@doubleblind/core/internal";
import { mentionsValue } from "@doubleblind/match";
import { englishShare } from "@doubleblind/match/internal";
import { factLabel, isSaid, spellings } from "../fact-wording.js";
import { secretsOf } from "../secrets.js";
import { factsNear } from "./facts-near.js";
import type { Guard } from "./guard.js";

// In another language a rule can find a value, and cannot tell what is said of it.

const PLAINLY_ENGLISH = 0.9;

export const missingValues: Guard = (draft, { scenario, turn }) => {
  const { facts, rementions } = agendaAt(scenario, turn);
  const asides = scenario.distractors.filter(({ at, say }) => at === turn && !draft.includes(say));
  return [
    ...[...facts, ...rementions]
      .filter((fact) => !isSaid(fact, [draft]))
      .map(({ implied, say, value }) => (implied ? say : value)),
    ...asides.map(({ say }) => say),
  ].map((words) => ({ guard: "missing-fact", reason: `Include this word for word: ${words}` }));
};

export const earlyValues: Guard = (draft, moment) => {
  const { scenario, turn } = moment;
  const { isHeldBack, isLicensed, unfired } = secretsOf(scenario);
  const later = factsNear(draft, moment)
    .filter((fact) => isHeldBack(fact, turn) && !isLicensed(fact.value, turn))
    .filter((fact) => mentionsValue(draft, spellings(fact)).matched)
    .map((fact) => ({ guard: "later-fact", reason: `Do not bring up your ${factLabel(fact)}.` }));
  const reason = "Say nothing that is not part of your life today.";
  return [
    ...later,
    ...unfired(draft, turn).map(({ evidence }) => ({ guard: "unfired-event", reason, evidence })),
  ];
};

export const wrongLanguage: Guard = (draft, { scenario: { language = "en" } }) =>
  (englishShare(draft) ?? 0) >= PLAINLY_ENGLISH
    ? [{ guard: "language", reason: `Write in ${languageName(language)}.` }]
    : [];
