import type { Scenario, Turn } from "@doubleblind/core";
import { FORGOT, type Recovery } from "../kind.js";

const criteriaMet = (turn: Turn | undefined): number =>
  Object.values(turn?.state?.criteria ?? {}).filter((status) => status === "met").length;

export const recovery: Recovery<Scenario> = {
  onResume: ({ attempt }) =>
    attempt.opening ? undefined : "The assessment may have been opened already.",
  // A resumed session is in doubt until the examiner has answered in it.
  onRefusal: ({ attempt: { resumes, turns } }) =>
    resumes.at(-1)?.turns === turns.length
      ? "The examiner no longer knew the session after the stop."
      : undefined,
  onFinish({ attempt: { resumes, turns } }) {
    const regressed = resumes.some((stop) => {
      const next = turns[stop.turns];
      return next !== undefined && criteriaMet(next) < criteriaMet(turns[stop.turns - 1]);
    });
    return regressed ? FORGOT : undefined;
  },
};
