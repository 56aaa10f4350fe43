import type { ConversationResult, RunResult } from "@doubleblind/core";
import { verdictWord } from "../digest/reasons.js";
import { groupBy, rowsPassed, worstFirst, worstStatus } from "../digest/tally.js";
import type { Cell, Section } from "../section.js";

const ORDER = {
  pass: "holds",
  warn: "holds only loosely",
  fail: "does not hold",
  skipped: "was not checked",
  unscored: "was not checked",
};

/** One check for one student: the first of its worst rows, over all turns and trials. */
function worstRow(trials: readonly ConversationResult[], check: string): Cell {
  const rows = trials.flatMap(({ id: conversation, checks }) =>
    checks.filter(({ id }) => id === check).map((row) => ({ ...row, conversation })),
  );
  const worst = worstStatus(rows);
  const { conversation, turn, reason = "" } = rows.find(({ status }) => status === worst) ?? {};
  return { text: reason, mark: worst, conversation, turn };
}

function studentRow(trials: readonly ConversationResult[], worst: ConversationResult): Cell[] {
  const { id: conversation, persona, verdict, student } = worst;
  const expected = student?.expect.map(String) ?? [];
  const given = [...groupBy(trials, ({ grade }) => grade ?? "none")];
  const many = trials.length > 1;
  const passed = trials.filter((one) => one.verdict === "pass").length;
  return [
    { text: persona, conversation },
    { text: expected.join(" or ") },
    {
      text: given.map(([grade, { length }]) => (many ? `${grade} ×${length}` : grade)).join(", "),
      odd: given.some(([grade]) => !expected.includes(grade)),
    },
    {
      text: many ? `${passed} of ${trials.length} passed` : verdictWord(verdict, trials),
      mark: verdict,
    },
  ];
}

function orderNote({ checks }: RunResult, scenario: string): Cell {
  const rows = checks.filter((row) => row.scenario === scenario && row.id === "grade-order");
  const mark = worstStatus(rows);
  const byTrial = [...groupBy(rows, ({ trial }) => trial).values()];
  const { passed, total } = rowsPassed(byTrial.map((trial) => ({ status: worstStatus(trial) })));
  const tally = total > 1 ? ` (no inversion in ${passed} of ${total} trials)` : "";
  const reason = rows.find(({ status }) => status === mark)?.reason;
  const why = reason && mark !== "pass" ? ` ${reason}` : "";
  return { mark, text: `Grade order good > weak > N > U ${ORDER[mark]}${tally}.${why}` };
}

/** Each student's grades as expected against given, and students by checks. */
export function gradesSection(result: RunResult, scenario: string): Section {
  const conversations = result.conversations.filter((one) => one.scenario === scenario);
  const names = [...new Set(conversations.flatMap(({ checks }) => checks.map(({ id }) => id)))];
  const students = [...groupBy(conversations, ({ persona }) => persona).values()];
  return {
    title: "Grades",
    scenario,
    head: ["Student", "Expected", "Given", "Verdict"],
    rows: students.flatMap((trials) =>
      worstFirst(trials)
        .slice(0, 1)
        .map((worst) => studentRow(trials, worst)),
    ),
    marks: {
      of: "Check",
      names,
      rows: students.map((trials) => names.map((check) => worstRow(trials, check))),
    },
    note: orderNote(result, scenario),
  };
}
