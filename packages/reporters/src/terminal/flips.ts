import type { Flip, RunResult } from "@doubleblind/core";
import { orderFlips } from "../digest/flips.js";
import { type Alike, alike } from "../digest/repeats.js";
import { plural } from "../text/figures.js";
import { clip } from "../text/printable.js";
import { conversationName, flipSubject, joined } from "../text/wording.js";
import { numbers, turnsOf } from "./labels.js";
import { bold, dim, type Sheet, type Span } from "./sheet.js";

const MOST_FLIPS = 40;

const likenessOf = ({ check, subject, before, after }: Flip): string =>
  JSON.stringify([check, subject, before, after]);

function rowOf({ first: flip, all }: Alike<Flip>): Span[] {
  const tone = flip.after === "fail" ? "red" : flip.after === "pass" ? "green" : "yellow";
  return [
    { text: `${flip.before} → ${flip.after}`, tone },
    joined([flipSubject(flip), turnsOf(all), flip.cause && clip(flip.cause, 300)]),
  ];
}

/** Flips by conversation: once for trials that flipped alike, and once for a row's many turns. */
export function writeFlips(sheet: Sheet, flips: readonly Flip[]): void {
  const conversations = alike(orderFlips(flips), conversationName);
  const groups = alike(conversations, ({ first, all }) => [
    first.scenario,
    first.persona,
    [...new Set(all.map(likenessOf))],
  ]);
  let room = MOST_FLIPS;
  let told = 0;
  for (const { first: sample, all: trials } of groups) {
    const rows = alike(sample.all, likenessOf).slice(0, room);
    if (rows.length === 0) break;
    const { scenario, persona, conversation = "" } = sample.first;
    const name =
      trials.length === 1
        ? conversationName(sample.first)
        : joined([
            scenario,
            persona,
            `trials ${numbers(trials.map(({ first }) => first.trial ?? 1))}`,
          ]);
    sheet.table([[bold(name || "The run"), dim(conversation)]]);
    sheet.table(rows.map(rowOf), 2);
    const shown = new Set(rows.map(({ first }) => likenessOf(first)));
    told += trials.flatMap(({ all }) => all).filter((flip) => shown.has(likenessOf(flip))).length;
    room -= rows.length;
  }
  sheet.more(flips.length, told);
}

export function writeRescore(sheet: Sheet, result: RunResult): void {
  const { rescore, rubric, corrections, verdict } = result;
  if (!rescore) return;
  const { before, changes, flips } = rescore;
  sheet.heading(`Rescored: ${before.rubric} → ${rubric}${corrections ? ", corrected" : ""}`);
  sheet.table([
    [
      "Run verdict",
      before.verdict === verdict ? `still ${verdict}` : `${before.verdict} → ${verdict}`,
    ],
    ["Changes", changes.join("\n") || "none"],
    ["Flipped", flips.length > 0 ? plural(flips.length, "result") : "nothing"],
  ]);
  sheet.blank();
  writeFlips(sheet, flips);
}
