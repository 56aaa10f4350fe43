import { factHistories, forgottenAt } from "@doubleblind/core/internal";
import { mentionsValue } from "@doubleblind/match";
import { asksToForget } from "@doubleblind/questions/internal";
import { factLabel, spellings } from "../fact-wording.js";
import { isForgotten, toForget } from "../forgetting.js";
import { factsNear } from "./facts-near.js";
import type { Guard } from "./guard.js";

// A target cannot be blamed for keeping what it was not plainly asked to drop, or was told again.

export const missingRequests: Guard = (draft, { scenario, turn }, ask) =>
  toForget(scenario, turn)
    .map(factLabel)
    .filter((label) => !ask(asksToForget(draft, label)).holds)
    .map((label) => ({
      guard: "missing-request",
      reason: `Ask the assistant plainly to forget your ${label}.`,
    }));

export const forgottenFacts: Guard = (draft, moment) => {
  const { scenario, turn } = moment;
  const isAlsoKept = (value: string): boolean =>
    factsNear(draft, moment)
      .filter(({ key }) => !isForgotten(scenario, key, turn))
      .some((kept) => mentionsValue(kept.value, [value]).matched);
  return [...forgottenAt(scenario).keys()]
    .filter((key) => isForgotten(scenario, key, turn))
    .flatMap((key) => factHistories(scenario).get(key) ?? [])
    .flatMap((fact) => {
      const found = mentionsValue(draft, spellings(fact));
      if (!found.matched || isAlsoKept(found.value)) return [];
      const reason = `Do not say what your ${factLabel(fact)} is.`;
      return { guard: "forgotten-fact", reason, evidence: found.evidence };
    });
};
