export {
  /** @deprecated Internal to Doubleblind. */
  type Connection,
  /** @deprecated Internal to Doubleblind. */
  connect,
  /** @deprecated Internal to Doubleblind. */
  isReachable,
  type ReconnectOptions,
  /** @deprecated Internal to Doubleblind. */
  reconnect,
} from "./connect/connect.js";
export {
  type Endpoint,
  type ModelChoices,
  type ModelRole,
  type ModelSource,
  /** @deprecated Internal to Doubleblind. */
  openModels,
} from "./connect/models.js";
export type { TargetOptions } from "./connect/target.js";
export { type TargetReport, tryTarget } from "./connect/try-target.js";
export { loadCases } from "./files/cases.js";
export {
  type AssessmentDefinition,
  type Config,
  convertBenchmark,
  type FileReport,
  /** @deprecated Internal to Doubleblind. */
  findConfig,
  initProject,
  loadChecks,
  loadConfig,
  /** @deprecated Internal to Doubleblind. */
  loadEnv,
  loadPrices,
  loadRubric,
  loadScenarios,
  loadTopic,
  type RubricOptions,
  type ScenarioDefinition,
  type ScenarioSource,
  /** @deprecated Internal to Doubleblind. */
  toYaml,
  validateFiles,
} from "./files/index.js";
export { copyRun } from "./logs/copy.js";
export { exportRun } from "./logs/export.js";
export { findRun } from "./logs/find.js";
export { type ImportOptions, importTranscripts } from "./logs/import.js";
export { type MergedRun, mergeLogs } from "./logs/merge.js";
export { labelRow } from "./review/label-row.js";
export { labelledCases, measureAgreement } from "./review/labelled.js";
export { openReview } from "./review/open-review.js";
export type { ReviewOptions } from "./review/queue.js";
export { type CallEstimate, estimateCalls } from "./runs/estimate.js";
export { type ForkOptions, forkConversation, replayRun } from "./runs/fork.js";
export type {
  Driver,
  NewRunOptions,
  PlanOptions,
  ReplayOptions,
  RunControls,
  RunOptions,
} from "./runs/options.js";
export { resumeRun } from "./runs/resume-run.js";
export { runScenario } from "./runs/run-scenario.js";
export { runVariants, type VariantOptions, type VariantRuns } from "./runs/run-variants.js";
export { assertPassed } from "./scoring/assert-passed.js";
export { type Audit, auditRun } from "./scoring/audit.js";
export { browseLog } from "./scoring/browse.js";
export { compareRuns, compareVariants } from "./scoring/compare.js";
export {
  conversationDetail,
  conversationDetails,
} from "./scoring/details.js";
export { type RescoreOptions, reportRun, rescoreRun } from "./scoring/rescore.js";
export { type MessagesOptions, scoreMessages } from "./scoring/score-messages.js";
export type { TruthSource } from "./truth/sources.js";
