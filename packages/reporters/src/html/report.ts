import { gzipSync } from "node:zlib";
import type {
  CheckResult,
  Comparison,
  ConversationDetail,
  RunHeader,
  RunResult,
} from "@doubleblind/core";
import { terminalReport } from "../terminal/report.js";
import { runName } from "../text/wording.js";
import { conversationView } from "../views/conversation-view.js";
import { runEntry } from "../views/run-entry.js";
import { blockId, type Contents } from "./blocks.js";
import { pageHtml } from "./shell.js";

/** What goes into an HTML report. */
export interface HtmlReportInput {
  /** With `rescore`, the report also shows the two rubrics side by side. */
  result: RunResult;
  /** The run's conversations. They are read one at a time. */
  details: AsyncIterable<ConversationDetail> | Iterable<ConversationDetail>;
  /** The log's runs, oldest first, for the trend. */
  history?: RunHeader[];
  /** A comparison in which `result` is the later run, and the earlier run's conversations. */
  comparison?: {
    comparison: Comparison;
    before: AsyncIterable<ConversationDetail> | Iterable<ConversationDetail>;
  };
}

/** Base64 holds nothing that could end the tag, and the page unpacks a block only to show it. */
function block(id: string, data: unknown): string {
  const packed = gzipSync(JSON.stringify(data)).toString("base64");
  return `<script type="application/octet-stream" id="${id}">${packed}</script>`;
}

/** Lists only count the rows that passed, so their words are left to each conversation's block. */
function outline(result: RunResult): RunResult {
  const brief = (check: CheckResult): CheckResult => {
    const { id, status, turn, weight } = check;
    return status === "pass" ? { id, status, turn, weight } : check;
  };
  const conversations = result.conversations.map((one) => ({
    ...one,
    checks: one.checks.map(brief),
  }));
  return { ...result, conversations };
}

/** One self-contained page, which works offline and makes no request. */
export async function htmlReport(input: HtmlReportInput): Promise<string> {
  const { result, details, history = [], comparison } = input;
  // The log's scores were given under the old rubric, and do not belong beside the new one.
  const runs = result.rescore?.changes.length ? [] : history.map(runEntry);
  const contents: Contents = { result: outline(result), runs, comparison: comparison?.comparison };
  const blocks = new Map([[blockId.contents, block(blockId.contents, contents)]]);
  const add = (detail: ConversationDetail): void => {
    const id = blockId.conversation(detail.result.id);
    blocks.set(id, block(id, conversationView(detail)));
  };

  for await (const detail of details) add(detail);
  // Only a flip leads to a conversation of the earlier run.
  const partners = new Set(contents.comparison?.flips.map((flip) => flip.beforeConversation));
  for await (const detail of comparison?.before ?? []) {
    if (partners.has(detail.result.id)) add(detail);
  }
  return pageHtml({
    title: `Doubleblind: ${runName(result)}, ${result.verdict}`,
    fallback: `The full report needs scripts: save this file and open it in a browser.\n\n${terminalReport(result)}`,
    blocks: [...blocks.values()],
  });
}
