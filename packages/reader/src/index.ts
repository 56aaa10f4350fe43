export { openReader, type Reader, type ReaderOptions } from "./reader.js";
