import type { Conversation, Problem } from "@doubleblind/core";
import { cutoffProblems, type Grading } from "@doubleblind/core/internal";
import { Memo } from "@doubleblind/questions/internal";
import { scoringOf } from "../kinds.js";
import { entryOf } from "./fields.js";
import type { Rubric } from "./schema.js";

const setsGrading = (part?: Grading): boolean => Boolean(part?.scale ?? part?.cutoffs);

export function gradingProblems(rubric: Rubric): Problem[] {
  return [
    ...cutoffProblems(rubric),
    ...Object.entries(rubric.scenarios).flatMap(([name, own]) =>
      cutoffProblems(own).map((one) => ({ ...one, path: ["scenarios", name, ...one.path] })),
    ),
  ];
}

// Findings are cached by conversation, so each reading of one must stay the same object.
const readings = new Memo<Conversation>();

/** The conversation with the rubric's scale and cut-offs, where it has any, in place of its scenario's. */
export function asGradedBy(rubric: Rubric, conversation: Conversation): Conversation {
  const source = [entryOf(rubric.scenarios, conversation.scenario.name), rubric].find(setsGrading);
  const { regraded } = scoringOf(conversation.scenario);
  if (!source || !regraded) return conversation;
  const grading = { scale: source.scale, cutoffs: source.cutoffs };
  return readings.get(conversation, JSON.stringify(grading), () => regraded(conversation, grading));
}
