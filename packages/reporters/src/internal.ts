export { RUN_TABLES } from "./run-table/formats.js";
export { RUN_LISTINGS } from "./run-table/listing.js";
