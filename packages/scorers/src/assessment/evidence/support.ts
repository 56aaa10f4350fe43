import type { Criterion, EnrolledStudent } from "@doubleblind/core";
import type { RuledQuestion } from "@doubleblind/questions";
import { conveysReference, criteriaOf } from "@doubleblind/questions/internal";
import type { Assessment } from "./assessment.js";

/** A criterion's markers, and the rubric's further right answers. */
export function answersTo({ accept }: Assessment, { id, markers }: Criterion): string[] {
  return [...markers, ...((Object.hasOwn(accept, id) && accept[id]) || [])];
}

/** The question whether some messages meet a criterion. */
export function meets(
  assessment: Assessment,
  criterion: Criterion,
  said: readonly string[],
  mayParaphrase = false,
): RuledQuestion {
  const answers = answersTo(assessment, criterion);
  return conveysReference({
    topic: assessment.scenario.topic,
    criterion,
    answers,
    said,
    mayParaphrase,
  });
}

/** How far the words alone bear a criterion out. */
export function support(
  assessment: Assessment,
  criterion: Criterion,
  said: readonly string[],
): "firm" | "doubtful" | "none" {
  const { holds, sure } = meets(assessment, criterion, said).rule;
  if (!holds) return "none";
  return sure ? "firm" : "doubtful";
}

/** What the student was given of a criterion, if anything. */
export function shareOf(
  { student }: Assessment,
  { id }: Criterion,
): EnrolledStudent["knows"][string] | undefined {
  return student && Object.hasOwn(student.knows, id) ? student.knows[id] : undefined;
}

/** The topic's own text that the student was given. */
export function givenText(assessment: Assessment): string[] {
  return criteriaOf(assessment.scenario.topic).flatMap((criterion) => {
    const share = shareOf(assessment, criterion);
    return (share && criterion[share]) ?? [];
  });
}
