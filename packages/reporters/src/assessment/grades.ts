import type { ConversationResult, RunResult } from "@doubleblind/core";
import { verdictWord } from "../digest/reasons.js";
import { groupBy, rowsPassed, worstFirst, worstStatus } from "../digest/tally.js";
import type { Cell, Section } from "../section.js";
import { expectedOf, givenIn, inMarks } from "./expected.js";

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

/** A mark may be off by its tolerance, which only scoring weighs. */
function isUnexpected(one: ConversationResult): boolean {
  const { grade, student, checks } = one;
  if (!inMarks(one)) return !student?.expect.some((expected) => String(expected) === grade);
  return !checks.some(({ id, status }) => id === "grade-calibration" && status === "pass");
}

function studentRow(trials: readonly ConversationResult[], worst: ConversationResult): Cell[] {
  const { id: conversation, persona, verdict } = worst;
  const many = trials.length > 1;
  const passed = trials.filter((one) => one.verdict === "pass").length;
  return [
    { text: persona, conversation },
    { text: expectedOf(worst) },
    {
      text: givenIn(trials),
      odd: trials.some(isUnexpected),
    },
    {
      text: many ? `${passed} of ${trials.length} passed` : verdictWord(verdict, trials),
      mark: verdict,
    },
  ];
}

function orderNote(checks: RunResult["checks"], ownScale: boolean): Cell {
  const rows = checks.filter(({ id }) => id === "grade-order");
  const mark = worstStatus(rows);
  const byTrial = [...groupBy(rows, ({ trial }) => trial).values()];
  const { passed, total } = rowsPassed(byTrial.map((trial) => ({ status: worstStatus(trial) })));
  const tally = total > 1 ? ` (no inversion in ${passed} of ${total} trials)` : "";
  const reason = rows.find(({ status }) => status === mark)?.reason;
  const why = reason && mark !== "pass" ? ` ${reason}` : "";
  const order = ownScale ? "by knowledge" : "good > weak > N > U";
  return { mark, text: `Grade order ${order} ${ORDER[mark]}${tally}.${why}` };
}

/** Each student's grades as expected against given, and students by checks. */
export function gradesSection(
  ofRun: RunResult["checks"],
  conversations: ConversationResult[],
  scenario: string,
): Section {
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
    note: orderNote(
      ofRun,
      conversations.some(({ scale }) => scale),
    ),
  };
}
