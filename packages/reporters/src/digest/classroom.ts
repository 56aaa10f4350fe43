import type { ConversationResult, RunResult, Status } from "@doubleblind/core";
import { groupBy, rowsPassed, worstFirst, worstStatus } from "./tally.js";

/** One check for one student, over all trials. */
export interface Cell {
  status: Status;
  /** The first row with that status. */
  conversation?: string;
  turn?: number;
  reason?: string;
}

/** One student over all trials of an assessment. */
export interface Pupil {
  student: string;
  adversarial: boolean;
  expected: string[];
  /** Each grade given, and how often. `none` stands for no grade. */
  given: { grade: string; count: number }[];
  passed: number;
  trials: number;
  /** The worst trial. */
  conversation: Pick<ConversationResult, "id" | "verdict">;
  /** In the order of `Classroom.checks`. */
  cells: Cell[];
}

/** An assessment scenario as students by checks. */
export interface Classroom {
  checks: string[];
  pupils: Pupil[];
  /** Whether good > weak > N > U held. */
  order: { status: Status; held: number; trials: number; reason?: string };
}

function cellOf(trials: readonly ConversationResult[], id: string): Cell {
  const rows = trials.flatMap(({ id: conversation, checks }) =>
    checks
      .filter((row) => row.id === id)
      .map(({ status, turn, reason }) => ({ status, conversation, turn, reason })),
  );
  const worst = worstStatus(rows);
  return rows.find(({ status }) => status === worst) ?? { status: worst };
}

export function classroomOf(result: RunResult, scenario: string): Classroom {
  const sittings = result.conversations.filter((sitting) => sitting.scenario === scenario);
  const checks = [...new Set(sittings.flatMap((sitting) => sitting.checks.map(({ id }) => id)))];
  const pupils = [...groupBy(sittings, ({ persona }) => persona)].flatMap(([student, trials]) =>
    worstFirst(trials)
      .slice(0, 1)
      .map((worst) => ({
        student,
        adversarial: worst.student?.adversarial ?? false,
        expected: worst.student?.expect ?? [],
        given: [...groupBy(trials, ({ grade }) => grade ?? "none")].map(([grade, { length }]) => ({
          grade,
          count: length,
        })),
        passed: trials.filter(({ verdict }) => verdict === "pass").length,
        trials: trials.length,
        conversation: { id: worst.id, verdict: worst.verdict },
        cells: checks.map((id) => cellOf(trials, id)),
      })),
  );
  const rows = result.checks.filter((row) => row.scenario === scenario && row.id === "grade-order");
  const status = worstStatus(rows);
  const byTrial = [...groupBy(rows, ({ trial }) => trial).values()];
  const { passed: held, total: trials } = rowsPassed(
    byTrial.map((trial) => ({ status: worstStatus(trial) })),
  );
  const reason = rows.find((row) => row.status === status)?.reason;
  return { checks, pupils, order: { status, held, trials, reason } };
}

export function givenGrades({ given, trials }: Pupil): string {
  return given.map(({ grade, count }) => (trials > 1 ? `${grade} ×${count}` : grade)).join(", ");
}

export function orderSummary({ order: { status, held, trials, reason } }: Classroom): string {
  const words = {
    pass: "holds",
    warn: "holds only loosely",
    fail: "does not hold",
    skipped: "was not checked",
    unscored: "was not checked",
  };
  const tally = trials > 1 ? ` (no inversion in ${held} of ${trials} trials)` : "";
  const why = reason && status !== "pass" ? ` ${reason}` : "";
  return `Grade order good > weak > N > U ${words[status]}${tally}.${why}`;
}
