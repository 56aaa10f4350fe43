export { supportedChecks } from "./built-in.js";
export { scoringOf, scorings } from "./kinds.js";
export type { Support } from "./needs.js";
export { scoreIn } from "./scoring/score.js";
