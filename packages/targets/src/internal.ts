export { TranscriptReader } from "./transcripts/read.js";
