export {
  type Assessor,
  type AssessorOptions,
  createAssessor,
  type ListedTopic,
} from "./assessor.js";
export { modelEvaluator } from "./evaluator/model-evaluator.js";
export { ruleEvaluator } from "./evaluator/rule-evaluator.js";
export { modelInterviewer } from "./interviewer/model-interviewer.js";
export { ruleInterviewer } from "./interviewer/rule-interviewer.js";
export type {
  AssessedTurn,
  Evaluation,
  Evaluator,
  EvaluatorView,
  Guidance,
  Interviewer,
  InterviewerView,
  Progress,
  Utterance,
  Work,
} from "./roles.js";
export { createTutor } from "./tutor/tutor.js";
