export type { AssessmentDefinition } from "./assessment/define.js";
export { decodeReadingEvent } from "./events/codec.js";
export type { ScenarioSources } from "./kind.js";
export {
  KINDS,
  type ScenarioDefinition,
  type ScenarioInput,
  type ScenarioKind,
  type ScenarioKindSchema,
  type ScenarioOf,
  scenarioKindSchema,
  studentsOf,
  TEST_KINDS,
  type TestKind,
} from "./kinds.js";
