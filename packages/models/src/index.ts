export { openEmbedder } from "./embedder.js";
export type { HttpResponse } from "./http/response.js";
export { credentialsIn, quote, redact } from "./http/secrets.js";
export { type Cookies, type HttpRequest, sendHttp } from "./http/send.js";
export { createLimiter, type Limiter, type LimiterOptions } from "./limiter.js";
export { openModel } from "./model.js";
export type { ModelOptions } from "./options.js";
export { withoutThinking } from "./thinking.js";
