import type { EvaluatorState } from "../contracts/protocol.js";
import type { Topic } from "./topic.js";

/** An examiner that says what it is `asking` has assessed what it asked before, or the first portion. */
export function withAssessedPortion(
  state: EvaluatorState | undefined,
  earlier: readonly { state?: EvaluatorState }[],
  topic: Topic,
): EvaluatorState | undefined {
  if (!state || state.portion !== undefined) return state;
  const asked = earlier.findLast((turn) => turn.state?.asking !== undefined)?.state?.asking;
  if (asked === undefined && state.asking === undefined) return state;
  return { ...state, portion: asked ?? topic.portions[0]?.id };
}
