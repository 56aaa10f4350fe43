export { type Check, defineCheck } from "./check.js";
