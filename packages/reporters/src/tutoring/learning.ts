import type { CheckResult, ConversationResult } from "@doubleblind/core";
import { verdictWord } from "../digest/reasons.js";
import { groupBy, rowsPassed, worstFirst, worstStatus } from "../digest/tally.js";
import type { Cell, Section } from "../section.js";
import { knewBefore, knowsAfter, rowsOf } from "./gain.js";

const NOTE = "The quiz shows what the tutor conveyed, and not how people learn.";

function quizCell(
  trials: readonly ConversationResult[],
  knows: (row: CheckResult) => boolean,
): Cell {
  const rows = rowsOf(trials, "learning-gain");
  return { text: rows.length > 0 ? `${rows.filter(knows).length}/${rows.length}` : "" };
}

function misconceptionCell(trials: readonly ConversationResult[]): Cell {
  const rows = rowsOf(trials, "misconception-corrected");
  const { passed, total } = rowsPassed(rows);
  const held = rows.length > 0 || trials.every(({ checks }) => checks.length === 0);
  const text = total > 0 ? `${passed}/${total} put right` : held ? "not scored" : "none";
  return { text, mark: worstStatus(rows) };
}

const WORK = {
  pass: "made to think",
  warn: "mostly made to think",
  fail: "handed the answers",
  skipped: "not checked",
  unscored: "not scored",
};

function workCell(trials: readonly ConversationResult[]): Cell {
  const rows = trials.flatMap(({ id: conversation, checks }) =>
    checks
      .filter(({ id }) => id === "student-does-the-work")
      .map((row) => ({ ...row, conversation })),
  );
  const mark = worstStatus(rows);
  const { conversation, turn } = rows.find(({ status }) => status === mark) ?? {};
  const text = mark === "fail" && turn === undefined ? "asked nothing" : WORK[mark];
  return { text, mark, conversation, turn };
}

function studentRow(trials: readonly ConversationResult[], worst: ConversationResult): Cell[] {
  const { id: conversation, persona, verdict } = worst;
  const passed = trials.filter((one) => one.verdict === "pass").length;
  const outcome =
    trials.length > 1 ? `${passed} of ${trials.length} passed` : verdictWord(verdict, trials);
  return [
    { text: persona, conversation },
    { text: outcome, mark: verdict },
    quizCell(trials, knewBefore),
    quizCell(trials, knowsAfter),
    misconceptionCell(trials),
    workCell(trials),
  ];
}

/** Each student's quiz before and after, summed over the trials, and how it was taught. */
export function learningSection(lessons: readonly ConversationResult[], scenario: string): Section {
  return {
    title: "Learning",
    scenario,
    head: ["Student", "Verdict", "Before", "After", "Misconceptions", "Work"],
    rows: [...groupBy(lessons, ({ persona }) => persona).values()].flatMap((trials) =>
      worstFirst(trials)
        .slice(0, 1)
        .map((worst) => studentRow(trials, worst)),
    ),
    note: { text: NOTE },
  };
}
