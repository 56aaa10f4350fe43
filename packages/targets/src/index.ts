export { functionTarget, type TargetFunction } from "./code/function.js";
export {
  /** @deprecated Internal to Doubleblind. */
  importModule,
} from "./code/import-module.js";
export { moduleTarget } from "./code/module.js";
export { type OpenedTarget, openTargetFile, type TargetFileOptions } from "./file/open.js";
export { targetFileSchema } from "./file/schema.js";
export { type ProtocolOptions, protocolTarget } from "./protocol/client.js";
export { type ServedTarget, type ServeOptions, serveTarget } from "./protocol/server.js";
export {
  type ReadTranscriptsOptions,
  readTranscripts,
  type Transcript,
  type TranscriptTurn,
} from "./transcripts/read.js";
