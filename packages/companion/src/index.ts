export { type Companion, type CompanionOptions, createCompanion } from "./companion.js";
