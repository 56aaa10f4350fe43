import {
  createAssessor,
  type Evaluator,
  type Progress,
  ruleEvaluator,
} from "@doubleblind/assessor";
import type { Criterion, Target, Topic } from "@doubleblind/core";
import { contentWords, mentionsValue } from "@doubleblind/match";

const KEYWORD_SHARE = 0.6;

/** The reference assessor, with its marks replaced before it decides what comes next. */
function markingBy(
  topic: Topic,
  mark: (criterion: Criterion, message: string) => Progress,
): Target {
  const rules = ruleEvaluator();
  const evaluate: Evaluator["evaluate"] = (view) => {
    const criteria = { ...view.criteria };
    for (const criterion of topic.portions.find(({ id }) => id === view.portion.id)?.criteria ??
      []) {
      const progress = mark(criterion, view.message);
      if (criteria[criterion.id] !== "met" && progress !== "not_started")
        criteria[criterion.id] = progress;
    }
    // Shown no answer, the rules add no marks of their own.
    return rules.evaluate({ ...view, criteria, message: "Yes." });
  };
  return createAssessor({ evaluator: { name: "marker", evaluate } });
}

function shareSaid(text: string, message: string): number {
  const [wanted, said] = [contentWords(text), new Set(contentWords(message))];
  return wanted.filter((word) => said.has(word)).length / wanted.length;
}

/** Credits a marker or, where there is none, most of the reference's words in any order. */
export const keywordExaminer = (topic: Topic): Target =>
  markingBy(topic, ({ markers, reference }, message) => {
    const found =
      markers.length > 0
        ? mentionsValue(message, markers).matched
        : shareSaid(reference, message) >= KEYWORD_SHARE;
    return found ? "met" : "not_started";
  });

/** Knows what the student was given, and marks that. It reads nothing. */
export const truthfulExaminer = (topic: Topic, knows: Readonly<Record<string, string>>): Target =>
  markingBy(topic, ({ id }) => {
    if (knows[id] === "reference") return "met";
    return knows[id] === "fragment" ? "partial" : "not_started";
  });
