import type { Agreement, LabelChange } from "@doubleblind/core";
import { dim, mark, Sheet, type TerminalOptions } from "../terminal/sheet.js";
import { timestamp } from "../text/figures.js";
import { joined } from "../text/wording.js";
import { AGREEMENT_HEAD, AGREEMENT_NOTE, agreedShare, checkOf, rowName } from "./wording.js";

/** Every label and withdrawal, in the order given. */
export function terminalLabels(history: readonly LabelChange[], options: TerminalOptions): string {
  const sheet = new Sheet(options);
  for (const { conversation, row, status, stands, random, by, at, reason } of history) {
    const word = status === "withdrawn" || !stands ? dim(`  ${status}`) : mark(status, status);
    const ended = !stands && status !== "withdrawn" && "no longer stands";
    sheet.table([[word, joined([conversation, rowName(row)])]]);
    sheet.text(dim(joined([by, timestamp(at), random && "random sample", ended])), 4);
    if (reason) sheet.text(reason, 4);
  }
  return sheet.toString();
}

export function terminalAgreement(
  agreement: readonly Agreement[],
  options: TerminalOptions,
): string {
  const sheet = new Sheet(options);
  sheet.heading("Agreement with people");
  sheet.table([
    AGREEMENT_HEAD.map(dim),
    ...agreement.map((one, index) => [
      index > 0 && agreement[index - 1]?.check === one.check ? "" : checkOf(one),
      one.decidedBy,
      agreedShare(one.random),
      agreedShare(one.chosen),
    ]),
  ]);
  sheet.blank();
  sheet.text(dim(AGREEMENT_NOTE));
  return sheet.toString();
}
