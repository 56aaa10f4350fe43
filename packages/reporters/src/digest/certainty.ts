import type { CheckResult, RunResult } from "@doubleblind/core";
import { figure, plural } from "../text/figures.js";
import { DECIDERS, joined } from "../text/wording.js";
import { groupBy } from "./tally.js";

/** How far a run's verdict can be relied on. */
export interface Certainty {
  /** As in `120 by rule, 14 by the reader`. Empty if no row was decided. */
  decided: string;
  /** Absent when no row is unsure. */
  doubt?: { summary: string; hangs: boolean; command: string };
}

/** The cheapest way first: the reader, then a judge for what it has left. */
function settling({ runId, answerers: { reader, judge } = {} }: RunResult): string {
  const next = reader || judge ? "--judge-model NAME" : "--reader";
  return `doubleblind rescore ${runId} ${next}`;
}

function consequence({ hangsOnUnsure, conversations }: RunResult, them: string): string {
  const hanging = conversations.filter((one) => one.hangsOnUnsure).length;
  if (hangsOnUnsure) return `The verdict hangs on ${them}.`;
  if (hanging === 0) return `The verdict does not hang on ${them}.`;
  return `The run's verdict does not hang on ${them}, but that of ${plural(hanging, "conversation")} does.`;
}

export const unsureRows = <T extends CheckResult>(rows: readonly T[]): T[] =>
  rows.filter(({ unsure }) => unsure);

export function certaintyOf(result: RunResult): Certainty {
  const rows = [...result.conversations.flatMap(({ checks }) => checks), ...result.checks];
  const byWhom = groupBy<CheckResult, string | undefined>(rows, ({ decidedBy }) => decidedBy);
  const decided = joined(
    Object.entries(DECIDERS).map(([who, words]) => {
      const count = byWhom.get(who)?.length;
      return count && `${figure(count)} ${words}`;
    }),
    ", ",
  );
  const { length } = unsureRows(rows);
  if (length === 0) return { decided };
  const [are, them] = length === 1 ? ["is", "it"] : ["are", "them"];
  const summary = `${plural(length, "row")} ${are} unsure. ${consequence(result, them)}`;
  return {
    decided,
    doubt: { summary, hangs: result.hangsOnUnsure === true, command: settling(result) },
  };
}
