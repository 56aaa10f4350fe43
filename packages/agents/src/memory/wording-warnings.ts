import type { FactVersion, MemoryScenario, Problem } from "@doubleblind/core";
import { agendaAt, factHistories, factPath, isEnglish } from "@doubleblind/core/internal";
import { mentionsValue } from "@doubleblind/match";
import { factStatements, isSaid, spellings } from "./fact-wording.js";

function ofFact(scenario: MemoryScenario, fact: FactVersion): Problem[] {
  const { say, value, implied } = fact;
  if (!say || implied || mentionsValue(say, spellings(fact)).matched) return [];
  const [added] = isEnglish(scenario) ? factStatements({ ...fact, say: undefined }) : [`${value}.`];
  const message = `lacks the value "${value}", so a sentence such as "${added}" is sent with it. To send it as written, add "implied: true".`;
  return [{ path: [...factPath(scenario, fact), "say"], message }];
}

function ofStep(scenario: MemoryScenario, say: string, turn: number): Problem[] {
  const { facts, rementions } = agendaAt(scenario, turn);
  const asides = scenario.distractors.filter((one) => one.at === turn && !say.includes(one.say));
  return [
    ...[...facts, ...rementions].flatMap((fact) =>
      isSaid(fact, [say]) ? [] : (fact.implied && fact.say) || fact.value,
    ),
    ...asides.map((aside) => aside.say),
  ].map((missing) => ({
    path: ["schedule", turn - 1, "say"],
    message: `is sent word for word, so "${missing}" is not said at this step. Add it.`,
  }));
}

/** Wording that will not reach the target as its author seems to expect. */
export function wordingWarnings(scenario: MemoryScenario): Problem[] {
  return [
    ...[...factHistories(scenario).values()].flat().flatMap((fact) => ofFact(scenario, fact)),
    ...scenario.schedule.flatMap(({ say }, index) => (say ? ofStep(scenario, say, index + 1) : [])),
  ];
}
