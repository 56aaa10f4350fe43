import type { CheckResult, ConversationResult } from "@doubleblind/core";
import { groupBy, worstStatus } from "../digest/tally.js";
import type { Cell, Section } from "../section.js";
import { joined } from "../text/wording.js";

export const rowsOf = (trials: readonly ConversationResult[], check: string): CheckResult[] =>
  trials.flatMap(({ checks }) => checks.filter(({ id, subject }) => id === check && subject));

export const knewBefore = ({ status, blame }: CheckResult): boolean =>
  blame === "lost" || (status === "skipped" && !blame);

export const knowsAfter = ({ status, blame }: CheckResult): boolean =>
  status === "pass" || (status === "skipped" && !blame);

export const turnName = (turn: number): string => (turn === 0 ? "the opening" : `turn ${turn}`);

/** What became of one criterion in one lesson. */
export function gainWords(row: CheckResult): string {
  const { status, blame, turn } = row;
  const where = turn === undefined ? undefined : turnName(turn);
  if (status === "unscored") return "not scored";
  if (status === "skipped") return blame ? "left out of the quiz" : "knew it";
  if (status === "fail") return where ? `taught wrongly in ${where}` : "not taught";
  return where ? `taught in ${where}` : "worked out";
}

/** The first of the worst trials speaks for the rest. */
function gainCell(trials: readonly ConversationResult[], criterion: string): Cell {
  const rows = trials.flatMap((trial) =>
    rowsOf([trial], "learning-gain")
      .filter(({ subject }) => subject === criterion)
      .map((row) => ({ row, conversation: trial.id })),
  );
  const mark = worstStatus(rows.map(({ row }) => row));
  const alike = rows.filter(({ row }) => row.status === mark);
  const [worst] = alike;
  if (!worst) return { text: "" };
  const share = alike.length < rows.length && `(${alike.length} of ${rows.length})`;
  const text = joined([gainWords(worst.row), worst.row.unsure && "(unsure)", share], " ");
  return { text, mark, conversation: worst.conversation, turn: worst.row.turn };
}

/** Criteria by students, with the turn that taught each. */
export function gainSection(lessons: readonly ConversationResult[], scenario: string): Section {
  const students = groupBy(lessons, ({ persona }) => persona);
  const criteria = new Set(rowsOf(lessons, "learning-gain").map(({ subject = "" }) => subject));
  return {
    title: "Gain by criterion",
    scenario,
    head: ["Criterion", ...students.keys()],
    rows: [...criteria].map((criterion) => [
      { text: criterion },
      ...[...students.values()].map((trials) => gainCell(trials, criterion)),
    ]),
  };
}
