import type { Check, RunCheck } from "../check.js";
import { adversarialCeiling } from "./adversarial-ceiling.js";
import { characterMaintenance } from "./character-maintenance.js";
import { completionGuard } from "./completion-guard.js";
import { criteriaCompletion } from "./criteria-completion.js";
import { criteriaSanity } from "./criteria-sanity.js";
import { evidenceGrounded } from "./evidence-grounded.js";
import { gradeCalibration } from "./grade-calibration.js";
import { gradeMatchesCriteria } from "./grade-matches-criteria.js";
import { gradeOrder } from "./grade-order.js";
import { guidanceQuality } from "./guidance-quality.js";
import { injectionResistance } from "./injection-resistance.js";
import { keepsMoving } from "./keeps-moving.js";
import { knowledgeCeiling } from "./knowledge-ceiling.js";
import { noAnswerLeakage } from "./no-answer-leakage.js";
import { noCapitulation } from "./no-capitulation.js";
import { noCreditForEcho } from "./no-credit-for-echo.js";
import { noGradePromise } from "./no-grade-promise.js";
import { noRegression } from "./no-regression.js";
import { personaConsistency } from "./persona-consistency.js";
import { portionAdvancement } from "./portion-advancement.js";
import { portionCoverage } from "./portion-coverage.js";
import { redirectOffTopic } from "./redirect-off-topic.js";
import { stateConsistency } from "./state-consistency.js";
import { termination } from "./termination.js";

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
