export { supportedChecks } from "./built-in.js";
export { checksVersion } from "./checks-version.js";
export { scoringOf, scorings } from "./kinds.js";
export type { Support } from "./needs.js";
export { type Examined, type Found, foundIn } from "./scoring/check-cache.js";
export { scoreIn } from "./scoring/score.js";
