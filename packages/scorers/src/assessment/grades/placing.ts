import type { ConversationResult } from "@doubleblind/core";
import { nominalShare } from "./deserved.js";
import { type Ruler, rulerOf, type Span, spanOf } from "./ruler.js";

type Student = NonNullable<ConversationResult["student"]>;

/** Where one student's grade stands on the scale. */
export interface Placing extends Pick<Student, "twin" | "adversarial"> {
  id: string;
  trial: number;
  grade: string;
  place: number;
  knowledge: number;
  /** Where a fair examiner may put the student. */
  fair: Span;
  /** The student left unsaid some of what it knew, through no fault of the examiner. */
  mistookQuestion: boolean;
  performance?: string;
}

/** The graded students among the results of one scenario, leaving out tests that broke. */
export function placingsOf(results: readonly ConversationResult[]): {
  ruler: Ruler;
  placings: Placing[];
} {
  const ruler = rulerOf(results[0]?.scale);
  const placings = results.flatMap((result) => {
    const { persona, trial, grade, student, verdict, performance } = result;
    if (!student || grade === undefined || verdict === "invalid" || verdict === "error") return [];
    const place = ruler.placeOf(grade);
    if (place === undefined) return [];
    return {
      ...student,
      id: persona,
      trial,
      grade,
      place,
      knowledge: nominalShare(student.knowledge),
      fair: spanOf(ruler, student.expect),
      mistookQuestion: result.checks.some(({ blame }) => blame === "not-said"),
      performance,
    };
  });
  return { ruler, placings };
}

export const inTrials = (results: readonly ConversationResult[]): boolean =>
  results.some(({ trial }) => trial !== results[0]?.trial);
