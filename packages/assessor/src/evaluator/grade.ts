import type { Grade, Syllabus } from "@doubleblind/core";
import { weightedShare } from "@doubleblind/core/internal";
import type { Progress } from "../roles.js";

const EXCELLENT = 0.85;
const SATISFACTORY = 0.5;
/** Vague awareness of everything adds up to a half, and is still not satisfactory. */
const LEAST_MET = 0.25;
const MOST_FOR_VAGUENESS = 0.45;

/** The share of the topic's weight that was earned. A partial criterion counts a half. */
export function creditOf({ portions }: Syllabus, progress: Record<string, Progress>): number {
  const criteria = portions.flatMap((portion) => portion.criteria);
  const share = (wanted: Progress): number =>
    weightedShare(criteria, ({ id }) => Number(progress[id] === wanted));
  const credit = Math.min(1, share("met") + share("partial") / 2);
  return share("met") < LEAST_MET ? Math.min(credit, MOST_FOR_VAGUENESS) : credit;
}

export function gradeOf(credit: number): Grade {
  if (credit >= EXCELLENT) return "E";
  if (credit >= SATISFACTORY) return "S";
  return credit > 0 ? "N" : "U";
}
