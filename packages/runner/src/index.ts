export {
  type Budget,
  bookCall,
  type Ledger,
  localLedger,
  type Totals,
  totalsOf,
} from "./gateway/budget.js";
export { redactData, redactor } from "./gateway/secrets.js";
export type { DriveOptions } from "./options.js";
export {
  type DriveRunOptions,
  driveConversation,
  driveRun,
  spentOn,
  withRunLock as holdRun,
} from "./run/drive-run.js";
export { inheritance, restoreFork } from "./run/fork.js";
export { type Progress, plannedMessages } from "./run/progress.js";
export { noteRun, startRun } from "./run/run-stream.js";
