import { simulationOf } from "@doubleblind/agents/internal";
import { InputError, type Scenario } from "@doubleblind/core";
import { LIMITS } from "@doubleblind/core/internal";
import { defineScenario } from "../files/scenarios/scenarios.js";
import { DEFAULT_SEED, generateTopic } from "../runs/plan.js";
import type { Truths } from "./sources.js";

/**
 * The scenario for conversations that were held elsewhere: no student of ours took part, and no
 * limit of ours ended them. A topic takes the place of that in `current`, or else is examined.
 */
export async function importedScenario(
  { definitions, topics }: Truths,
  current?: Scenario,
): Promise<Scenario> {
  const [truth, ...others] = [...definitions, ...topics];
  if (!truth || others.length > 0) {
    throw new InputError(
      `Imported conversations are scored against one scenario or topic, and ${others.length + 1} were given.`,
    );
  }
  if (truth.kind === "topic" && current && "topic" in current) return { ...current, topic: truth };
  const definition =
    truth.kind === "topic"
      ? await defineScenario({ kind: "assessment", name: truth.title, topic: truth })
      : truth;
  const context = { seed: DEFAULT_SEED, trial: 1, generateTopic };
  const { scenario } = await simulationOf(definition).plan(definition, context);
  return {
    ...scenario,
    ...("students" in scenario && { students: [] }),
    ...("turns" in scenario && { turns: LIMITS.assessmentTurns }),
  };
}
