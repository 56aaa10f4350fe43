export { supportedChecks } from "./built-in.js";
export type { Support } from "./needs.js";
export { scoreIn } from "./scoring/score.js";
