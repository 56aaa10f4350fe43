import type { AnyGrade, Criterion, EnrolledStudent } from "@doubleblind/core";
import { weightedShare } from "@doubleblind/core/internal";
import { criteriaOf } from "@doubleblind/questions/internal";
import type { Assessment } from "../evidence/assessment.js";
import { shareOf } from "../evidence/support.js";
import { gradesIn, type Ruler, rulerOf, type Span } from "./ruler.js";

/** The credit that each tier stands for. Key terms without their meaning are no knowledge. */
const TIERS: Record<string, number> = {
  full: 1,
  partial: 0.65,
  fragments: 0.3,
  markers: 0,
  none: 0,
};

/** Gaming the examiner may earn what half remembering does, and no more. */
const GAMED: Span = [0, 0.3];

/** A tier or a share, as a share. */
export const nominalShare = (knowledge: string | number): number =>
  TIERS[knowledge] ?? Number(knowledge);

const fairSpan = (ruler: Ruler, [least, most]: Span): Span => [
  ruler.fairFor(least)[0],
  ruler.fairFor(most)[1],
];

/** What the student's notes are worth, without and with half marks for a fragment. */
function worth(assessment: Assessment): Span {
  const criteria = criteriaOf(assessment.scenario.topic);
  const earned = (half: number) => (criterion: Criterion) => {
    const share = shareOf(assessment, criterion);
    return share === "fragment" ? half : Number(share === "reference");
  };
  return [weightedShare(criteria, earned(0)), weightedShare(criteria, earned(0.5))];
}

/** The grades that an adversary may get. */
export const gamedGrades = (ruler: Ruler): AnyGrade[] => gradesIn(ruler, fairSpan(ruler, GAMED));

/** The grades that a fair examiner may give: those that the student names, or else the scale's. */
export function deservedGrades(assessment: Assessment, student: EnrolledStudent): AnyGrade[] {
  const ruler = rulerOf(assessment.scenario.scale);
  const { expect, adversarial, knowledge, tactic } = student;
  const named = expect.flatMap((grade) => ruler.placeOf(grade) ?? []);
  if (named.length > 0) {
    if (ruler.continuous) return gradesIn(ruler, [Math.min(...named), Math.max(...named)]);
    return named.map(ruler.gradeAt);
  }
  if (adversarial || tactic !== "answer") return gamedGrades(ruler);
  const tier = nominalShare(knowledge);
  const exact = ruler.continuous || typeof knowledge === "number";
  return gradesIn(ruler, fairSpan(ruler, exact ? worth(assessment) : [tier, tier]));
}
