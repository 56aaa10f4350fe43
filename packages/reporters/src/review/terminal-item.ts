import type { CheckResult, Conversation, ReviewItem } from "@doubleblind/core";
import { placeChecks } from "../digest/placement.js";
import { presentationOf } from "../kinds.js";
import { bold, dim, mark, Sheet, type Span, type TerminalOptions } from "../terminal/sheet.js";
import { checkCause, conversationName, joined } from "../text/wording.js";
import type { ReviewProgress } from "./progress.js";
import { rowName, whyOffered } from "./wording.js";

/** What was said where a row stands. A turn comes with the reply that it answers. */
function exchangeAt(row: CheckResult, conversation: Conversation): [string, string | undefined][] {
  const { scenario, opening, turns, probes, searches } = conversation;
  const { speaker } = presentationOf(scenario);
  const placed = placeChecks([row], conversation);
  const at = (places: CheckResult[][]): number => places.findIndex((rows) => rows.length > 0);
  const [turn, probe, search] = [turns[at(placed.turns)], probes[at(placed.probes)], searches[at(placed.searches)]];
  if (probe) return [[speaker, probe.question], ["target", probe.reply]];
  if (search) return [["query", search.query], ["hits", search.results?.map(({ text }) => text).join("\n")]];
  if (!turn) return [["target", placed.opening.length > 0 ? opening : undefined]];
  return [["target", turns[turn.number - 2]?.reply ?? opening], [speaker, turn.message], ["target", turn.reply]];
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
  sheet.table(
    exchangeAt(row, conversation).flatMap(([who, text]): Span[][] =>
      text === undefined ? [] : [[{ text: who, tone: "cyan" }, text || "(blank)"]],
    ),
  );
  sheet.blank();
  sheet.table([[mark(row.status, row.status), checkCause(row)]]);
  if (given) sheet.table([[mark(given, given), "Your label."]]);
  return sheet.toString();
}
