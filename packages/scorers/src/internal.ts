export { supportedChecks } from "./built-in.js";
export type { Support } from "./needs.js";
