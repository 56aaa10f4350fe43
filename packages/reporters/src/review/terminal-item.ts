import type { CheckResult, Conversation, ReviewItem } from "@doubleblind/core";
import { placeChecks } from "../digest/placement.js";
import { storedNote } from "../digest/turn-notes.js";
import { presentationOf } from "../kinds.js";
import { bold, dim, mark, Sheet, type TerminalOptions } from "../terminal/sheet.js";
import { aside, type Row, replyRows, speech } from "../terminal/transcript.js";
import { checkCause, conversationName, joined } from "../text/wording.js";
import type { ReviewProgress } from "./progress.js";
import { rowName, whyOffered } from "./wording.js";

/** What was said where a row stands. A turn comes with the reply that it answers. */
function exchangeAt(row: CheckResult, conversation: Conversation): Row[] {
  const { scenario, opening, turns, probes, searches } = conversation;
  const { speaker } = presentationOf(scenario);
  const placed = placeChecks([row], conversation);
  const at = (places: CheckResult[][]): number => places.findIndex((rows) => rows.length > 0);
  const [turn, probe, search] = [
    turns[at(placed.turns)],
    probes[at(placed.probes)],
    searches[at(placed.searches)],
  ];
  const target = (text?: string): Row[] =>
    text === undefined ? [] : [speech("target", text || "(blank)")];
  if (probe) return [speech(speaker, probe.question), ...target(probe.reply)];
  if (search) {
    const hits = search.results?.map(({ text }) => speech("hit", text)) ?? [];
    return [speech("query", search.query), ...hits];
  }
  if (!turn) return placed.opening.length > 0 ? target(opening) : [];
  const before = target(turns[turn.number - 2]?.reply ?? opening);
  const stored = storedNote(conversation.memory, turn.number);
  const after = stored ? [aside("stored", stored)] : [];
  return [...before, speech(speaker, turn.message), ...replyRows(turn), ...after];
}

/** One row to label, with the words that it is about. */
export function terminalReviewItem(
  item: ReviewItem,
  conversation: Conversation,
  { counts, given }: Pick<ReviewProgress, "counts" | "given">,
  options: TerminalOptions,
): string {
  const { row, name, description } = item;
  const sheet = new Sheet(options);
  sheet.heading(joined([`${counts.number} of ${counts.total}`, whyOffered(item)]));
  sheet.table([[bold(rowName(name)), dim(joined([conversationName(item), item.conversation]))]]);
  if (description) sheet.text(dim(`To pass: ${description}`));
  sheet.blank();
  const exchange = exchangeAt(row, conversation);
  if (exchange.length > 0) sheet.table(exchange);
  else sheet.text(dim("It is about the whole conversation, which t prints."));
  sheet.blank();
  sheet.table([[mark(row.status, row.status), checkCause(row)]]);
  if (given) sheet.table([[mark(given, given), "Your label."]]);
  return sheet.toString();
}
