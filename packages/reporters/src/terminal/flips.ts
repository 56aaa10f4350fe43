import type { Flip, RunResult } from "@doubleblind/core";
import { orderFlips } from "../digest/flips.js";
import { groupBy } from "../digest/tally.js";
import { plural } from "../text/figures.js";
import { clip } from "../text/printable.js";
import { conversationName, flipSubject, joined } from "../text/wording.js";
import { bold, dim, type Sheet, type Span } from "./sheet.js";

const MOST_FLIPS = 40;

function rowOf(flip: Flip): Span[] {
  const tone = flip.after === "fail" ? "red" : flip.after === "pass" ? "green" : "yellow";
  const turn = flip.turn !== undefined && `turn ${flip.turn}`;
  return [
    { text: `${flip.before} → ${flip.after}`, tone },
    joined([flipSubject(flip), turn, flip.cause && clip(flip.cause, 300)]),
  ];
}

export function writeFlips(sheet: Sheet, flips: readonly Flip[]): void {
  const shown = orderFlips(flips).slice(0, MOST_FLIPS);
  for (const [name, group] of groupBy(shown, conversationName)) {
    sheet.table([[bold(name || "The run"), dim(group[0]?.conversation ?? "")]]);
    sheet.table(group.map(rowOf), 2);
  }
  sheet.more(flips.length, MOST_FLIPS);
}

export function writeRescore(sheet: Sheet, { rescore, rubric, verdict }: RunResult): void {
  if (!rescore) return;
  const { before, changes, flips } = rescore;
  sheet.heading(`Rescored: ${before.rubric} → ${rubric}`);
  sheet.table([
    [
      "Run verdict",
      before.verdict === verdict ? `still ${verdict}` : `${before.verdict} → ${verdict}`,
    ],
    ["Rubric changes", changes.join("\n") || "none"],
    ["Flipped", flips.length > 0 ? plural(flips.length, "result") : "nothing"],
  ]);
  sheet.blank();
  writeFlips(sheet, flips);
}
