export { decodeReadingEvent } from "./events/codec.js";
