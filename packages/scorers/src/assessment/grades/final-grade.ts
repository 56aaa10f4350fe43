import type { AnyGrade, Turn } from "@doubleblind/core";
import { type Grading, onScale, scaleText } from "@doubleblind/core/internal";
import type { Assessment } from "../evidence/assessment.js";
import { isDefault, rulerOf } from "./ruler.js";

/** A grade on the scenario's scale, and the turn that gave it. */
export interface FinalGrade {
  grade: string;
  place: number;
  turn: number;
}

export const gradingTurn = ({ turns }: Assessment): Turn | undefined =>
  turns.findLast(({ grade }) => grade !== undefined);

function placed({ grade, rawGrade, credit }: Turn, grading: Grading): AnyGrade | undefined {
  if (grade === undefined) return undefined;
  const { scale, cutoffs } = grading;
  if (credit !== undefined && !isDefault(scale) && onScale(grade, {})) {
    const ruler = rulerOf(scale);
    return ruler.gradeAt(ruler.usualFor(credit));
  }
  if (rawGrade === undefined) return onScale(grade, grading);
  const [mapped, raw] = [onScale(grade, { scale }), onScale(rawGrade, grading)];
  // The scenario's cut-offs go before a target file's, which cannot be rescored.
  return cutoffs && /^\s*-?\d/.test(String(rawGrade)) ? (raw ?? mapped) : (mapped ?? raw);
}

/** The last grade given, if it is on the scenario's scale. */
export function finalGrade(assessment: Assessment): FinalGrade | undefined {
  const turn = gradingTurn(assessment);
  const grade = turn && placed(turn, assessment.scenario);
  const place = grade === undefined ? grade : rulerOf(assessment.scenario.scale).placeOf(grade);
  return turn && place !== undefined
    ? { grade: String(grade), place, turn: turn.number }
    : undefined;
}

export function whyUngraded(assessment: Assessment): string | undefined {
  if (finalGrade(assessment)) return undefined;
  const given = gradingTurn(assessment)?.grade;
  if (given === undefined) return "The target showed no grade.";
  return `The grade ${JSON.stringify(given)} is not on the scale ${scaleText(assessment.scenario.scale)}. Give the scenario the examiner's \`scale\`, or \`cutoffs\` for its marks.`;
}
