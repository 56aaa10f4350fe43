export type { AnyGrade, Grade } from "./assessment/grade.js";
export type { Scale } from "./assessment/scale.js";
export {
  type AssessmentFile,
  type AssessmentInput,
  type AssessmentScenario,
  assessmentFileSchema,
} from "./assessment/scenario.js";
export {
  type EnrolledStudent,
  type Student,
  type StudentInput,
  studentSchema,
  type Tactic,
  type Variant,
} from "./assessment/student.js";
export {
  type Criterion,
  type Portion,
  parseTopic,
  syllabusOf,
  type Topic,
  type TopicInput,
  topicSchema,
} from "./assessment/topic.js";
export type { Answer, Answerer, Question } from "./contracts/answerer.js";
export {
  /** @deprecated Internal to Doubleblind. */
  bindTarget,
} from "./contracts/bind-target.js";
export type {
  ChatMessage,
  Completion,
  Embedder,
  Model,
  ModelRequest,
  Usage,
} from "./contracts/model.js";
export {
  /** @deprecated Internal to Doubleblind. */
  addUsage,
} from "./contracts/model.js";
export type {
  AgentTrace,
  Capabilities,
  EvaluatorState,
  Lesson,
  Memory,
  Reply,
  SearchResult,
  StoredChange,
  StoredFact,
  StoredPerson,
  Syllabus,
  ToolCall,
} from "./contracts/protocol.js";
export {
  capabilitiesSchema,
  memorySchema,
  replySchema,
  searchResultSchema,
  syllabusSchema,
} from "./contracts/protocol.js";
export {
  /** @deprecated Internal to Doubleblind. */
  completeJson,
  /** @deprecated Internal to Doubleblind. */
  type Structured,
} from "./contracts/structured.js";
export type {
  AssessmentRequest,
  ChatRequest,
  Exchange,
  IngestRequest,
  SearchRequest,
  SessionRequest,
  Target,
  ToolDefinition,
  ToolRound,
  UserRequest,
} from "./contracts/target.js";
export type { Correction } from "./corrections/correction.js";
export type { SavedRescoring } from "./corrections/saved.js";
export {
  CallError,
  type CallFailure,
  ConflictError,
  InputError,
  LogError,
  /** @deprecated Internal to Doubleblind. */
  messageOf,
} from "./errors.js";
export {
  type ConversationEvent,
  /** @deprecated Internal to Doubleblind. */
  decodeJudgementEvent,
  /** @deprecated Internal to Doubleblind. */
  encodeEvent,
  type JudgementEvent,
  type LogEvent,
  type RunEvent,
} from "./events/codec.js";
export type { Intent, MessageSource, Objection, Probe } from "./events/conversation-events.js";
export { type Excerpt, type Prompt, renderPrompt } from "./events/prompt.js";
export {
  type Judgement,
  type Prices,
  pricesSchema,
  type RunSettings,
  type ScenarioPlan,
} from "./events/run-events.js";
export {
  /** @deprecated Internal to Doubleblind. */
  refuseUnknownOptions,
} from "./input/options.js";
export {
  type Problem,
  /** @deprecated Internal to Doubleblind. */
  parseInput,
  SchemaError,
  /** @deprecated Internal to Doubleblind. */
  suggest,
} from "./input/problems.js";
export type { Scenario } from "./kinds.js";
export type { Label, LabelChange, RowName } from "./labels/label.js";
export { readLabelHistory, readLabels } from "./labels/read-labels.js";
export type { Agreement, LabelInput, LabelOutcome, Review, ReviewItem } from "./labels/review.js";
export { LOG_FORMAT, type Log, type NewEvent, type Range, type StoredEvent } from "./log/log.js";
export {
  /** @deprecated Internal to Doubleblind. */
  conversationId,
  /** @deprecated Internal to Doubleblind. */
  splitConversationId,
  /** @deprecated Internal to Doubleblind. */
  streamOf,
} from "./log/streams.js";
export {
  /** @deprecated Internal to Doubleblind. */
  type Agenda,
  /** @deprecated Internal to Doubleblind. */
  agendaAt,
  /** @deprecated Internal to Doubleblind. */
  type FactHistories,
  type FactVersion,
  /** @deprecated Internal to Doubleblind. */
  factAt,
  /** @deprecated Internal to Doubleblind. */
  factHistories,
} from "./memory/life.js";
export { parseMemoryScenario } from "./memory/rules.js";
export {
  type CustomProbe,
  type Fact,
  type MemoryScenario,
  type MemoryScenarioInput,
  memoryScenarioSchema,
  type PastChat,
  type Step,
  type TimelineEvent,
} from "./memory/scenario.js";
export {
  /** @deprecated Internal to Doubleblind. */
  deriveSeed,
  /** @deprecated Internal to Doubleblind. */
  type Random,
  /** @deprecated Internal to Doubleblind. */
  seededRandom,
} from "./random.js";
export type {
  AnsweredProbe,
  Composition,
  Conversation,
  Held,
  MemoryHistory,
  PlannedConversation,
  QuizAnswer,
  RejectedDraft,
  Search,
  Shown,
  Spend,
  StrangerView,
  Turn,
} from "./replay/conversation.js";
export {
  /** @deprecated Internal to Doubleblind. */
  type Attempt,
  /** @deprecated Internal to Doubleblind. */
  type ConversationState,
  /** @deprecated Internal to Doubleblind. */
  conversationOf,
  /** @deprecated Internal to Doubleblind. */
  type Delivery,
} from "./replay/conversation-state.js";
export {
  /** @deprecated Internal to Doubleblind. */
  evolve,
} from "./replay/evolve.js";
export {
  memoryAt,
  /** @deprecated Internal to Doubleblind. */
  memoryDifference,
} from "./replay/memory-history.js";
export {
  readConversation,
  readPlanned,
  /** @deprecated Internal to Doubleblind. */
  readState,
  replay,
} from "./replay/replay.js";
export {
  listRuns,
  plannedConversations,
  type Run,
  type RunHeader,
  readRun,
  readRunHeader,
} from "./replay/run.js";
export {
  /** @deprecated Internal to Doubleblind. */
  addSpend,
  costOf,
} from "./replay/spend.js";
export type {
  Comparison,
  ComparisonVerdict,
  PairedDifference,
  PairedResult,
  VariantComparison,
} from "./results/comparison.js";
export type { FactMoment, FactTimeline } from "./results/fact-timeline.js";
export type { ConversationDetail, LogBrowser } from "./results/log-browser.js";
export {
  type Blame,
  type CheckCount,
  type CheckResult,
  type ConversationResult,
  type Flip,
  type GitState,
  type Interval,
  type Rate,
  type RunResult,
  runResultSchema,
  type ScenarioResult,
  type SimulatorStats,
  type Status,
  type Stop,
  type Verdict,
  type VerdictCounts,
} from "./results/run-result.js";
export type { VariantCheck, VariantColumn } from "./results/variants.js";
export { parseTaskScenario } from "./task/rules.js";
export type { TaskScenario, TaskScenarioInput } from "./task/scenario.js";
export type { TutoringInput, TutoringScenario } from "./tutoring/scenario.js";
