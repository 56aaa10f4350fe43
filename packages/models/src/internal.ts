export { preloadClient } from "./endpoint.js";
export { retryWaitMs } from "./retry.js";
