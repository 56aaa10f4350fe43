import { createInterface } from "node:readline";
import { type Review, type ReviewItem, readRunHeader } from "@doubleblind/core";
import { conversationDetail, findRun, openReview, type RescoreOptions } from "@doubleblind/harness";
import { terminalTranscript } from "@doubleblind/reporters";
import {
  NOTHING_TO_REVIEW,
  ReviewProgress,
  terminalAgreement,
  terminalReviewItem,
  verdictChange,
} from "@doubleblind/reporters/internal";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { withLog } from "../open-log.js";
import { count, emit, print, printJson, say, terminal } from "../output/output.js";
import { accessFor, asLoggedOptionsOf, wantsJson } from "../settings/options.js";

const HELP =
  "p passes and f fails, with a reason after it if you like. s skips, b goes back, w withdraws,\nt prints the transcript, and q quits.";

const STATUSES = new Map(Object.entries({ p: "pass", f: "fail", w: "withdrawn" } as const));
const WORDS = ["pass", "fail", "withdraw", "skip", "back", "transcript", "quit"];

/** A line's command, as its letter, and the rest. A sentence that only starts with the letter is none. */
function parse(line: string): { key: string; reason?: string } {
  const [, first = "", reason] = /^\s*(\S*)\s*(.*)$/.exec(line) ?? [];
  const word = WORDS.find((one) => [one, one[0]].includes(first.toLowerCase()));
  return { key: word?.[0] ?? "", reason };
}

/** Asks about each row until the queue or the input ends, and answers with how many were labelled. */
async function goThrough(
  queue: ReviewItem[],
  review: Review,
  options: RescoreOptions,
): Promise<number> {
  const progress = new ReviewProgress(queue);
  const input = createInterface({
    input: process.stdin,
    output: process.stdin.isTTY ? process.stderr : undefined,
    prompt: "p/f/s/b/w/t/q> ",
  });
  const lines = input.on("SIGINT", () => input.close())[Symbol.asyncIterator]();
  let closed = false;
  input.on("close", () => {
    closed = true;
  });
  try {
    let shown: ReviewItem | undefined;
    for (let { item } = progress; item; { item } = progress) {
      const detail = await conversationDetail(item.conversation, options);
      if (item !== shown)
        emit(`\n${terminalReviewItem(item, detail.conversation, progress, terminal())}`);
      shown = item;
      if (!closed) input.prompt();
      const { done, value } = await lines.next();
      const { key, reason } = parse(done ? "quit" : value);
      const status = STATUSES.get(key);
      if (key === "q") break;
      if (key === "s" || key === "b") progress.move(key === "s" ? 1 : -1);
      else if (key === "t") emit(terminalTranscript(detail, terminal()));
      else if (!status) say(HELP);
      else if (status === "withdrawn" && !progress.given) say("You have not labelled this row.");
      else {
        const outcome = await progress.label(status, reason, review.label);
        if (outcome) print(verdictChange(outcome));
      }
    }
  } finally {
    input.close();
    await review.close();
  }
  return progress.counts.labelled;
}

export const review: Action = ([name], settings) =>
  withLog(settings.log, wantsJson(settings) ? accessFor(settings.typed) : "write", async (log) => {
    const options = await asLoggedOptionsOf(log, settings);
    const { id } = await findRun(log, name);
    const opened = openReview({ ...options, sample: settings.sample, by: settings.by });
    const queue = await opened.queue(id);
    if (wantsJson(settings)) {
      printJson(queue);
      return EXIT.passed;
    }
    if (queue.length === 0) print(NOTHING_TO_REVIEW);
    else {
      say(HELP);
      const labelled = await goThrough(queue, opened, options);
      const { reported } = await readRunHeader(log, id);
      print(
        `\nLabelled ${count(labelled, "row")}.${reported ? ` Run ${id}: ${reported.verdict}` : ""}`,
      );
    }
    const agreement = await opened.agreement(id);
    if (agreement.length > 0) emit(`\n${terminalAgreement(agreement, terminal())}`);
    return EXIT.passed;
  });
