export { retryWaitMs } from "./retry.js";
