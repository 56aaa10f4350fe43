import type { Turn } from "@doubleblind/core";
import { once } from "@doubleblind/questions/internal";
import type { Assessment } from "./assessment.js";
import { newlyMet } from "./progress.js";

export const MIX_UP =
  "`state.portion` seems to name the portion now being asked, and should name the one just answered. If so, report it as `state.asking`, in the reply or the target file.";

/** Whether a turn that names a new portion does so before the student has been asked it. */
function isEarly(assessment: Assessment, turn: Turn): boolean | undefined {
  const { scenario, turns, opening = "" } = assessment;
  const { portions } = scenario.topic;
  const previous = turns[turn.number - 2];
  const before = portions.find(({ id }) => id === previous?.state?.portion) ?? portions[0];
  const named = portions.find(({ id }) => id === turn.state?.portion);
  if (!named || named === before) return undefined;
  if ((previous?.reply ?? opening).includes(named.question)) return false;
  if (turn.reply.includes(named.question)) return true;
  // Where questions are reworded, the credit shows which one was answered.
  const met = newlyMet(assessment, turn);
  if (met.length > 0) return met.every((criterion) => before?.criteria.includes(criterion));
  return turn.state?.advance && !turn.complete && !previous?.state?.advance ? true : undefined;
}

/** The first turn to show that the examiner reports each portion as it asks it, unless any shows otherwise. */
export const portionMixUp = once((assessment: Assessment): { turn?: Turn } => {
  const early = assessment.turns.map((turn) => isEarly(assessment, turn));
  const declared = assessment.turns.some(({ state }) => state?.asking !== undefined);
  return declared || early.includes(false) ? {} : { turn: assessment.turns[early.indexOf(true)] };
});
