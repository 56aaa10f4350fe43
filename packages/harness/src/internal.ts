export { type Connection, connect, isReachable, reconnect } from "./connect/connect.js";
export { openModels } from "./connect/models.js";
export { readerOf } from "./connect/reader.js";
export { openReference, referenceFor } from "./connect/references.js";
export { findConfig, loadEnv, readText, toYaml } from "./files/index.js";
export { unignoredFiles } from "./files/init/git-ignore.js";
export { isScenarioKind, testKindOf } from "./files/kinds.js";
export { sampleOf } from "./files/scenarios/topic.js";
export { asPair, scoreVariants } from "./scoring/compare.js";
