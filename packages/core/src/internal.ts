export type { AssessmentDefinition } from "./assessment/define.js";
export { type GradeSchema, gradeSchema } from "./assessment/grade.js";
export {
  DEFAULT_SCALE,
  type Grading,
  gradingFields,
  onScale,
  scaleSchema,
  scaleText,
} from "./assessment/scale.js";
export { cutoffProblems } from "./assessment/scale-rules.js";
export { weightedShare } from "./assessment/topic.js";
export { isHonest, withTwins } from "./assessment/twins.js";
export { bindTarget } from "./contracts/bind-target.js";
export { addUsage } from "./contracts/model.js";
export { lessonSchema } from "./contracts/protocol.js";
export { completeJson, type Structured } from "./contracts/structured.js";
export { joinThinking, splitThinking, withThinkingApart } from "./contracts/thinking.js";
export { correctedScenario } from "./corrections/apply.js";
export { correctionsBetween } from "./corrections/between.js";
export { isDerived, termsOfCorrection } from "./corrections/correctable.js";
export { correctionText, namedCorrection } from "./corrections/correction.js";
export { messageOf } from "./errors.js";
export {
  type AmendmentEvent,
  decodeJudgementEvent,
  decodeReadingEvent,
  encodeEvent,
} from "./events/codec.js";
export { isImported, transcriptEvents } from "./events/transcript.js";
export { LIMITS, listOf } from "./input/fields.js";
export { refuseUnknownOptions } from "./input/options.js";
export { parseInput, suggest } from "./input/problems.js";
export type { ScenarioSources } from "./kind.js";
export {
  KINDS,
  type ScenarioDefinition,
  type ScenarioInput,
  type ScenarioKind,
  type ScenarioKindSchema,
  type ScenarioOf,
  scenarioKindSchema,
  studentsOf,
  TEST_KINDS,
  type TestKind,
  topicOf,
} from "./kinds.js";
export { rowKey } from "./labels/label.js";
export { type Amendment, addAmendments, amend, readAmendments } from "./log/amendments.js";
export { conversationId, splitConversationId, streamOf } from "./log/streams.js";
export { hasExpired, probeTime, timeAt } from "./memory/clock.js";
export { isEnglish, languageName } from "./memory/language.js";
export {
  type Agenda,
  agendaAt,
  type FactHistories,
  factAt,
  factHistories,
  factPath,
  firstTold,
  forgottenAt,
} from "./memory/life.js";
export { dayOf, daysBetween, isoTime, timeAfter } from "./memory/time.js";
export { deriveSeed, type Random, seededRandom } from "./random.js";
export {
  type Attempt,
  type ConversationState,
  conversationOf,
  type Delivery,
  initialState,
} from "./replay/conversation-state.js";
export { evolve } from "./replay/evolve.js";
export { memoryDifference } from "./replay/memory-history.js";
export { quizAnswerTo } from "./replay/quiz.js";
export { readState } from "./replay/replay.js";
export { readPlan, rubricOf } from "./replay/run.js";
export { addSpend } from "./replay/spend.js";
export { checkCounts } from "./results/check-counts.js";
export { meanScore } from "./results/mean-score.js";
export { installationFault } from "./sqlite/binary.js";

/** Where this package's code is. A cache of findings holds only while that code does. */
export const CORE_URL: string = import.meta.url;
export { listen } from "./listen.js";
export {
  argumentsOf,
  type CallPattern,
  callPatternSchema,
  callText,
  fits,
  hasFailed,
  matchesCall,
  orName,
} from "./task/calls.js";
export type { CannedTool, TaskEvent } from "./task/scenario.js";
export { type KnownDetail, type Situation, situationAt } from "./task/situation.js";
export type { TutoringDefinition } from "./tutoring/define.js";
