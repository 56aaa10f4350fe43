export { everydayMarkers } from "./assessment/everyday-markers.js";
export type { Simulation, TrialContext, Underway } from "./kind.js";
export { simulationOf } from "./kinds.js";
export type { Step } from "./steps.js";
