import type { Evaluator, EvaluatorView, Progress } from "../roles.js";
import { answerKeys } from "../rules/answer-key.js";
import { claimsOf } from "../rules/claims.js";
import { markAnswer } from "../rules/mark.js";
import { evaluatorPrompt } from "./evaluator-prompt.js";
import { decide, type Findings } from "./plan.js";

function findingsOf(view: EvaluatorView): Findings {
  const claims = claimsOf(view);
  const marks = answerKeys(view).map((key) => ({ key, ...markAnswer(key, claims) }));
  const findings = new Map<string, Progress>();
  for (const { key, met } of marks) if (met.length > 0) findings.set(key.id, "met");

  // Any other sentence earns partial credit once: for the criterion now asked that it is nearest.
  const spent = new Set(marks.flatMap(({ met }) => met));
  for (const statement of claims.latest) {
    const [nearest] = marks
      .filter(({ key }) => key.asked)
      .map(({ key, nearness }) => ({ id: key.id, ...nearness(statement) }))
      .filter(({ score, holdsValue }) => score > 0 && (holdsValue || !spent.has(statement)))
      .sort((a, b) => b.score - a.score);
    if (nearest && !findings.has(nearest.id)) findings.set(nearest.id, "partial");
  }
  return findings;
}

/** An evaluator that holds the student's claims against the reference answers, with no model. */
export function ruleEvaluator(): Evaluator {
  return {
    name: "rule-evaluator",
    evaluate: async (view) => ({
      ...decide(view, findingsOf(view)),
      prompt: () => evaluatorPrompt(view),
    }),
  };
}
