export { createClerk } from "./clerk.js";
