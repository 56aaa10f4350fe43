export { Gateway } from "./gateway/gateway.js";
export { DRAFTS } from "./steps/compose.js";
