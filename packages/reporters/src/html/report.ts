import { gzipSync } from "node:zlib";
import type {
  Comparison,
  ConversationDetail,
  RunHeader,
  RunResult,
  VariantComparison,
} from "@doubleblind/core";
import { failures, groupBy } from "../digest/tally.js";
import { sectionsOf } from "../kinds.js";
import { terminalReport } from "../terminal/report.js";
import { runName } from "../text/wording.js";
import { terminalVariants } from "../variants/terminal.js";
import { conversationView } from "../views/conversation-view.js";
import { runEntry } from "../views/run-entry.js";
import { overviewOf } from "../views/run-views.js";
import { blockId, type Contents, type Outline } from "./blocks.js";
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

function outlineOf(result: RunResult): Outline {
  const byScenario = groupBy(result.conversations, ({ scenario }) => scenario);
  const conversations = result.conversations.map((one) => ({
    ...one,
    checks: failures(one.checks),
  }));
  return {
    result: { ...result, conversations },
    // Each is given only its own conversations, or many scenarios would cost their square.
    sections: result.scenarios.map((scenario) => [
      scenario.name,
      sectionsOf({ ...result, conversations: byScenario.get(scenario.name) ?? [] }, [scenario], 1),
    ]),
  };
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
    block(blockId.outline(result.runId), outlineOf(result)),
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
    { overviews: [overviewOf(result)], rubric: result.rubric, runs, comparison },
    [...(await runBlocks(input)), ...(await conversationBlocks(before, (id) => partners.has(id)))],
  );
}

/** One such page for several variants: their table, and each one's whole report. */
export async function htmlVariants({ comparison, runs }: HtmlVariantsInput): Promise<string> {
  const blocks: string[][] = [];
  for (const run of runs) blocks.push(await runBlocks(run));
  const overviews = runs.map(({ result }) => overviewOf(result));
  return reportHtml(
    `${runs.length} variants, ${comparison.verdict}`,
    terminalVariants(comparison),
    { overviews, rubric: comparison.rubric, runs: [], variants: comparison },
    blocks.flat(),
  );
}
