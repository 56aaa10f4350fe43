import type { CheckResult, ConversationResult } from "@doubleblind/core";
import { verdictWord } from "../digest/reasons.js";
import type { Alike } from "../digest/repeats.js";
import { presentationOf } from "../kinds.js";
import { figure } from "../text/figures.js";
import { conversationName, joined } from "../text/wording.js";
import { mark, type Span } from "./sheet.js";

const MOST_LISTED = 8;

/** As in `1, 4, 5` or `2 to 9`. */
export function numbers(values: readonly number[]): string {
  const sorted = [...new Set(values)].sort((a, b) => a - b);
  const [low = 0, high = 0] = [sorted[0], sorted.at(-1)];
  if (sorted.length > 2 && high - low + 1 === sorted.length) return `${low} to ${high}`;
  const rest = sorted.length - MOST_LISTED;
  return sorted.slice(0, MOST_LISTED).join(", ") + (rest > 0 ? ` and ${figure(rest)} more` : "");
}

/** As in `turn 3` or `turns 1 to 7`. */
export function turnsOf(rows: readonly { turn?: number }[]): string {
  const turns = new Set(rows.flatMap(({ turn }) => turn ?? []));
  return turns.size === 0 ? "" : `${turns.size === 1 ? "turn" : "turns"} ${numbers([...turns])}`;
}

/** Stands for the rows that repeat the first. */
export function likewise({ all }: Alike<CheckResult>): string {
  const turns = turnsOf(all.slice(1));
  return turns ? `Likewise at ${turns}.` : all.length > 1 ? `(${figure(all.length)} times)` : "";
}

/** Names one conversation, or several by their share of those in the run that are like them. */
export function groupName(
  { first, all }: Alike<ConversationResult>,
  run: readonly ConversationResult[],
): string {
  if (all.length === 1) return conversationName(first);
  const { scenario, persona } = first;
  const share = (of: number, noun: string): string =>
    `${figure(all.length)} of ${figure(of)} ${noun}`;
  if (all.some((one) => one.scenario !== scenario)) return share(run.length, "conversations");
  const peers = run.filter((one) => one.scenario === scenario);
  if (presentationOf(first).unrelated || all.some((one) => one.persona !== persona))
    return joined([scenario, share(peers.length, "conversations")]);
  const trials = peers.filter((one) => one.persona === persona).length;
  const which = all.length < trials && `(${numbers(all.map(({ trial }) => trial))})`;
  return joined([scenario, persona, joined([share(trials, "trials"), which], " ")]);
}

export const verdictMark = (one: ConversationResult): Span =>
  mark(one.verdict, verdictWord(one.verdict, [one]));
