export {
  type Budget,
  /** @deprecated Internal to Doubleblind. */
  bookCall,
  type Ledger,
  /** @deprecated Internal to Doubleblind. */
  localLedger,
  type Totals,
  /** @deprecated Internal to Doubleblind. */
  totalsOf,
} from "./gateway/budget.js";
export {
  /** @deprecated Internal to Doubleblind. */
  redactData,
  /** @deprecated Internal to Doubleblind. */
  redactor,
} from "./gateway/secrets.js";
export type { DriveOptions } from "./options.js";
export {
  type DriveRunOptions,
  driveConversation,
  driveRun,
  /** @deprecated Internal to Doubleblind. */
  spentOn,
  /** @deprecated Internal to Doubleblind. */
  withRunLock as holdRun,
} from "./run/drive-run.js";
export {
  /** @deprecated Internal to Doubleblind. */
  inheritance,
  /** @deprecated Internal to Doubleblind. */
  restoreFork,
} from "./run/fork.js";
export {
  type Progress,
  /** @deprecated Internal to Doubleblind. */
  plannedMessages,
} from "./run/progress.js";
export {
  /** @deprecated Internal to Doubleblind. */
  noteRun,
  startRun,
} from "./run/run-stream.js";
