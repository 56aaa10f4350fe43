export { importModule } from "./code/import-module.js";
export { TranscriptReader } from "./transcripts/read.js";
