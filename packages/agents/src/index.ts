export { builtInStudents, enrol, studentCue } from "./assessment/index.js";
export { auditConversation } from "./audit.js";
export type { Breach } from "./breach.js";
export type { Cue, Direction, FailedDraft } from "./cue.js";
export { type MemoryCueOptions, memoryCue } from "./memory/memory-cue.js";
export { memoryProbes } from "./memory/probes/index.js";
