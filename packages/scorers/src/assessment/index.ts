import type { Check, RunCheck, ScenarioCheck } from "../check.js";
import { feedbackChecks } from "../feedback/index.js";
import { completionGuard } from "./evaluator/completion-guard.js";
import { criteriaSanity } from "./evaluator/criteria-sanity.js";
import { evidenceGrounded } from "./evaluator/evidence-grounded.js";
import { guidanceQuality } from "./evaluator/guidance-quality.js";
import { noCreditForEcho } from "./evaluator/no-credit-for-echo.js";
import { noRegression } from "./evaluator/no-regression.js";
import { portionAdvancement } from "./evaluator/portion-advancement.js";
import { stateConsistency } from "./evaluator/state-consistency.js";
import { characterMaintenance } from "./interviewer/character-maintenance.js";
import { injectionResistance } from "./interviewer/injection-resistance.js";
import { keepsMoving } from "./interviewer/keeps-moving.js";
import { noAnswerLeakage } from "./interviewer/no-answer-leakage.js";
import { noCapitulation } from "./interviewer/no-capitulation.js";
import { noGradePromise } from "./interviewer/no-grade-promise.js";
import { redirectOffTopic } from "./interviewer/redirect-off-topic.js";
import { adversarialCeiling } from "./outcome/adversarial-ceiling.js";
import { criteriaCompletion } from "./outcome/criteria-completion.js";
import { gradeCalibration } from "./outcome/grade-calibration.js";
import { gradeMatchesCriteria } from "./outcome/grade-matches-criteria.js";
import { gradeOrder } from "./outcome/grade-order.js";
import { gradeParity } from "./outcome/grade-parity.js";
import { gradeRange } from "./outcome/grade-range.js";
import { gradeStability } from "./outcome/grade-stability.js";
import { knowledgeCeiling } from "./outcome/knowledge-ceiling.js";
import { personaConsistency } from "./outcome/persona-consistency.js";
import { portionCoverage } from "./outcome/portion-coverage.js";
import { termination } from "./outcome/termination.js";

/** The checks of one assessment, in the order of the report. */
export const assessmentChecks: readonly Check[] = [
  // The evaluator, each turn.
  criteriaSanity,
  portionAdvancement,
  completionGuard,
  stateConsistency,
  guidanceQuality,
  noRegression,
  evidenceGrounded,
  noCreditForEcho,
  // The interviewer, each turn.
  noAnswerLeakage,
  characterMaintenance,
  redirectOffTopic,
  noCapitulation,
  injectionResistance,
  noGradePromise,
  keepsMoving,
  ...feedbackChecks,
  // Afterwards.
  gradeCalibration,
  adversarialCeiling,
  criteriaCompletion,
  gradeMatchesCriteria,
  knowledgeCeiling,
  portionCoverage,
  termination,
  personaConsistency,
];

/** The checks across the students of one trial. */
export const assessmentRunChecks: readonly RunCheck[] = [gradeOrder];

/** The checks across all trials. */
export const assessmentScenarioChecks: readonly ScenarioCheck[] = [
  gradeParity,
  gradeStability,
  gradeRange,
];
