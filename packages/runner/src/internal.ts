export { bookCall, localLedger, totalsOf } from "./gateway/budget.js";
export { Gateway } from "./gateway/gateway.js";
export { redactData, redactor } from "./gateway/secrets.js";
export { CONCURRENCY, spentOn, withRunLock } from "./run/drive-run.js";
export { inheritance, restoreFork } from "./run/fork.js";
export { plannedMessages } from "./run/progress.js";
export { noteRun } from "./run/run-stream.js";
export { DRAFTS } from "./steps/drafting.js";
