import { gzipSync } from "node:zlib";
import type {
  CheckResult,
  Comparison,
  ConversationDetail,
  RunHeader,
  RunResult,
  VariantComparison,
} from "@doubleblind/core";
import { terminalReport } from "../terminal/report.js";
import { runName } from "../text/wording.js";
import { terminalVariants } from "../variants/terminal.js";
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

/** What goes into an HTML report on several variants. */
export interface HtmlVariantsInput {
  comparison: VariantComparison;
  /** Each variant's result and conversations. */
  runs: Pick<HtmlReportInput, "result" | "details">[];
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

async function conversationBlocks(
  details: HtmlReportInput["details"],
  wanted = (_id: string): boolean => true,
): Promise<string[]> {
  const blocks: string[] = [];
  for await (const detail of details) {
    const { id } = detail.result;
    if (wanted(id)) blocks.push(block(blockId.conversation(id), conversationView(detail)));
  }
  return blocks;
}

async function runBlocks({
  result,
  details,
}: HtmlVariantsInput["runs"][number]): Promise<string[]> {
  return [
    block(blockId.result(result.runId), outline(result)),
    ...(await conversationBlocks(details)),
  ];
}

function reportHtml(
  title: string,
  text: string,
  contents: Contents,
  blocks: string[],
): Promise<string> {
  return pageHtml({
    title: `Doubleblind: ${title}`,
    fallback: `The full report needs scripts: save this file and open it in a browser.\n\n${text}`,
    blocks: [block(blockId.contents, contents), ...blocks],
  });
}

/** One self-contained page, which works offline and makes no request. */
export async function htmlReport(input: HtmlReportInput): Promise<string> {
  const { result, history = [] } = input;
  const { comparison, before = [] } = input.comparison ?? {};
  // The log's scores were given under the old rubric, and do not belong beside the new one.
  const runs = result.rescore?.changes.length ? [] : history.map(runEntry);
  // Only a flip leads to a conversation of the earlier run.
  const partners = new Set(comparison?.flips.map((flip) => flip.beforeConversation));
  return reportHtml(
    `${runName(result)}, ${result.verdict}`,
    terminalReport(result),
    { held: [result.runId], rubric: result.rubric, runs, comparison },
    [...(await runBlocks(input)), ...(await conversationBlocks(before, (id) => partners.has(id)))],
  );
}

/** One such page for several variants: their table, and each one's whole report. */
export async function htmlVariants({ comparison, runs }: HtmlVariantsInput): Promise<string> {
  const blocks: string[][] = [];
  for (const run of runs) blocks.push(await runBlocks(run));
  const held = runs.map(({ result }) => result.runId);
  return reportHtml(
    `${held.length} variants, ${comparison.verdict}`,
    terminalVariants(comparison),
    { held, rubric: comparison.rubric, runs: [], variants: comparison },
    blocks.flat(),
  );
}
