export { RUN_TABLES } from "./run-table/formats.js";
