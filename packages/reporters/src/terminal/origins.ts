import type { ConversationResult, RunResult } from "@doubleblind/core";
import { alike } from "../digest/repeats.js";
import { plural } from "../text/figures.js";
import { clip, oneLine } from "../text/printable.js";
import { groupName } from "./labels.js";
import { bold, dim, type Sheet } from "./sheet.js";

const MOST_GROUPS = 10;
const MOST_PROBES = 5;
const LONGEST_ANSWER = 120;

type Origin = NonNullable<ConversationResult["origin"]>;

const quoted = (answer: string): string => `"${clip(oneLine(answer), LONGEST_ANSWER)}"`;

function repliesOf({ turns, divergedAt }: Origin): string {
  if (divergedAt) return `The replies first differ at turn ${divergedAt}.`;
  if (turns === 0) return "No turn was repeated.";
  return `No reply differs in the ${plural(turns, "turn")} taken over.`;
}

function writeOrigin(sheet: Sheet, origin: Origin): void {
  const { changedProbes: probes } = origin;
  sheet.text(repliesOf(origin), 2);
  if (!probes) return;
  if (probes.length === 0) sheet.text("No probe's answer differs.", 2);
  for (const { question, before, after } of probes.slice(0, MOST_PROBES))
    sheet.text(
      `${clip(oneLine(question), LONGEST_ANSWER)}  ${quoted(before)} → ${quoted(after)}`,
      2,
    );
  sheet.more(probes.length, MOST_PROBES, 2);
}

const differs = ({ origin }: ConversationResult): number =>
  Number(Boolean(origin?.divergedAt || origin?.changedProbes?.length));

/** For a fork or a replay: where it first answered otherwise than its source. */
export function writeOrigins(sheet: Sheet, { conversations }: RunResult): void {
  const derived = conversations
    .filter(({ origin }) => origin)
    .sort((a, b) => differs(b) - differs(a));
  if (derived.length === 0) return;
  const shown = alike(derived, (one) => [
    differs(one) && [one.scenario, one.persona],
    one.origin && repliesOf(one.origin),
    one.origin?.changedProbes?.map(({ question }) => question),
  ]).slice(0, MOST_GROUPS);
  sheet.heading("Against the source");
  for (const group of shown) {
    const { id, origin } = group.first;
    if (!origin) continue;
    sheet.table([[bold(groupName(group, conversations)), dim(`${origin.id} → ${id}`)]]);
    writeOrigin(sheet, origin);
  }
  sheet.more(derived.length, shown.flatMap(({ all }) => all).length);
}
