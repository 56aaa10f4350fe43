export { isScenarioKind } from "./files/kinds.js";
export { sampleOf } from "./files/scenarios/topic.js";
