export {
  type Budget,
  bookCall,
  type Ledger,
  localLedger,
  type Totals,
  totalsOf,
} from "./budget.js";
export {
  type DriveRunOptions,
  driveConversation,
  driveRun,
  holdRun,
  spentOn,
} from "./drive-run.js";
export { inheritance, restoreFork } from "./fork.js";
export type { DriveOptions } from "./options.js";
export { type Progress, plannedMessages } from "./progress.js";
export { redactData, redactor } from "./redact.js";
export { noteRun, startRun } from "./run-stream.js";
