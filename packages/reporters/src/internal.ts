export { ReviewProgress } from "./review/progress.js";
export { terminalReviewItem } from "./review/terminal-item.js";
export { terminalAgreement, terminalLabels } from "./review/terminal-labels.js";
export { NOTHING_TO_REVIEW, rowName, verdictChange } from "./review/wording.js";
export { RUN_TABLES } from "./run-table/formats.js";
export { RUN_LISTINGS } from "./run-table/listing.js";
