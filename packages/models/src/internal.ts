export { preloadClient } from "./preload.js";
export { retryWaitMs } from "./retry.js";
