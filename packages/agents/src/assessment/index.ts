export { auditAssessment } from "./audit.js";
export { builtInStudents } from "./built-in.js";
export { enrol } from "./enrol.js";
export { type StudentCueOptions, studentCue } from "./student-cue.js";
