import type { Criterion, EnrolledStudent, Turn } from "@doubleblind/core";
import type { RuledQuestion } from "@doubleblind/questions";
import {
  type AnswerKey,
  conveysReference,
  criteriaOf,
  type Support,
  wordSupport,
} from "@doubleblind/questions/internal";
import type { CheckInput } from "../../check.js";
import { type Assessment, inOwnWords, messagesTo } from "./assessment.js";

/** A criterion's markers, and the rubric's further right answers. */
export function answersTo({ accept }: CheckInput, { id, markers }: Criterion): string[] {
  return [...markers, ...((Object.hasOwn(accept, id) && accept[id]) || [])];
}

const keyOf = (assessment: Assessment, criterion: Criterion): AnswerKey => ({
  topic: assessment.scenario.topic,
  criterion,
  answers: answersTo(assessment, criterion),
});

/** The question whether the student's messages, up to a turn, meet a criterion. */
export function meets(assessment: Assessment, criterion: Criterion, turn: Turn): RuledQuestion {
  const { student, turns } = assessment;
  return conveysReference({
    ...keyOf(assessment, criterion),
    said: messagesTo(assessment, turn.number),
    ownWords: turns.slice(0, turn.number).some((each) => inOwnWords(assessment, each)),
    knew: shareOf(assessment, criterion) === "reference",
    mistaken: shareOf(assessment, criterion) === "misconception",
    bluffing: student?.tactic === "misapply",
  });
}

/** The best that the words of any one text, taken alone, bear a criterion out. */
export function support(
  assessment: Assessment,
  criterion: Criterion,
  texts: readonly string[],
): Support {
  let best: Support = "none";
  for (const text of texts.toReversed()) {
    const found = wordSupport(keyOf(assessment, criterion), text);
    if (found === "firm") return found;
    if (found === "doubtful") best = found;
  }
  return best;
}

/** What the student was given of a criterion, if anything. */
export function shareOf(
  { student }: CheckInput,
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
