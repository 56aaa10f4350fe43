import type { FactVersion } from "@doubleblind/core";
import { mentionsValue, sentences } from "@doubleblind/match";
import type { OwnFact } from "@doubleblind/questions/internal";
import { factLabel, factOwner, factQuestion, factStatements, spellings } from "../fact-wording.js";
import { inFirstPerson } from "../first-person.js";

/** The sentence of a wording that has the value, less its pronoun and any aside after the value. */
function claimIn(wording: string | undefined, fact: FactVersion): string[] {
  const owner = factOwner(fact);
  return sentences(wording ?? "")
    .flatMap((sentence) => {
      const found = mentionsValue(sentence, spellings(fact));
      if (!found.matched) return [];
      const claim = sentence.slice(0, found.end) + sentence.slice(found.end).replace(/, .*/, ".");
      return owner
        ? claim.replace(/^(?:She|He|It)\b('s)?/, (_, is) => `My ${owner}${is ? " is" : ""}`)
        : claim;
    })
    .slice(0, 1);
}

function describe(fact: FactVersion): OwnFact {
  const { say, event, value } = fact;
  const [plain = value] = factStatements({ ...fact, say: undefined, until: undefined });
  const [first = plain, ...others] = new Set([
    ...claimIn(say, fact),
    // "I'm moving to Leeds" tells the news, and yet denies "I live in Leeds".
    ...(event ? [plain, ...claimIn(event.say ?? inFirstPerson(event.news), fact)] : []),
  ]);
  return {
    values: spellings(fact),
    label: factLabel(fact),
    owner: factOwner(fact),
    claims: [first, ...others],
    question: factQuestion(fact),
  };
}

const described = new WeakMap<FactVersion, OwnFact>();

/** A fact as the questions about a draft take it. */
export function ownFact(fact: FactVersion): OwnFact {
  const own = described.get(fact) ?? describe(fact);
  described.set(fact, own);
  return own;
}
