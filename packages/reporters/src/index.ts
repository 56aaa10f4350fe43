export { csvReport } from "./ci/csv.js";
export { jsonReport } from "./ci/json.js";
export { junitReport } from "./ci/junit.js";
export { markdownComparison, markdownReport } from "./ci/markdown.js";
export {
  type HtmlReportInput,
  type HtmlVariantsInput,
  htmlReport,
  htmlVariants,
} from "./html/report.js";
export { terminalComparison } from "./terminal/comparison.js";
export { terminalReport } from "./terminal/report.js";
export { terminalRuns } from "./terminal/runs.js";
export type { TerminalOptions } from "./terminal/sheet.js";
export { type TranscriptOptions, terminalTranscript } from "./terminal/transcript.js";
export { printable, printableJson } from "./text/printable.js";
export { csvVariants } from "./variants/csv.js";
export { markdownVariants } from "./variants/markdown.js";
export { terminalVariants } from "./variants/terminal.js";
export { serveViewer, type Viewer, type ViewerOptions } from "./viewer/serve.js";
