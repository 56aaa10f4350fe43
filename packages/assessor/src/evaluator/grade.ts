import type { Grade } from "@doubleblind/core";
import type { Progress } from "../roles.js";

const EXCELLENT = 0.85;
const SATISFACTORY = 0.5;
/** Vague awareness of everything adds up to a half, and is still not satisfactory. */
const LEAST_MET = 0.25;

export function gradeOf(criteria: readonly Progress[]): Grade {
  const count = (wanted: Progress): number => criteria.filter((is) => is === wanted).length;
  const score = (count("met") + count("partial") / 2) / criteria.length;
  if (score >= EXCELLENT) return "E";
  if (score >= SATISFACTORY && count("met") / criteria.length >= LEAST_MET) return "S";
  return score > 0 ? "N" : "U";
}
