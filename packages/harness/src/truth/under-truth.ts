import { simulationOf } from "@doubleblind/agents/internal";
import type { Conversation, Correction, Scenario } from "@doubleblind/core";
import { correctedScenario, isImported, studentsOf } from "@doubleblind/core/internal";
import { once } from "@doubleblind/questions/internal";

/** Gives a logged conversation as it is to be scored. */
export type Truth = (conversation: Conversation) => Conversation;

/** The same corrections give the same objects, by which scorings share their work. */
export const underTruth = once((corrections: readonly Correction[]): Truth => {
  const corrected = once((logged: Scenario) => correctedScenario(logged, corrections));
  return once((logged: Conversation) => {
    const scenario = corrected(logged.scenario);
    const student = studentsOf(scenario).find(({ id }) => id === logged.student?.id);
    const conversation = scenario === logged.scenario ? logged : { ...logged, scenario, student };
    if (!isImported(conversation)) return conversation;
    return simulationOf(scenario).fromTranscript?.(conversation, scenario) ?? conversation;
  });
});
