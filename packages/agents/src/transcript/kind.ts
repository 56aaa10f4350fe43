import type { ScenarioOf } from "@doubleblind/core/internal";
import type { Simulation } from "../kind.js";

/** An imported conversation has been had already. */
export const transcript: Simulation<ScenarioOf<"transcript">, never> = {
  plan: (definition) => definition,
  size: () => ({ messages: 0, calls: {} }),
  nextStep: () => ({ do: "finish" }),
  cue({ plan }) {
    throw new Error(`Conversation ${plan.id} has nobody to speak in it.`);
  },
  recovery: {},
  audit: () => [],
};
