import type { Answer, EvaluatorState, Tactic, Turn } from "@doubleblind/core";
import type { Finding } from "../../check.js";
import type { Assessment } from "./assessment.js";

/** What is wrong with a turn. Nothing means that it passes. */
type Inspect = (turn: Turn) => Finding | Finding[] | undefined;

export const skipped = (reason: string): Finding => ({ status: "skipped", reason });

export const NO_GRADE = skipped("The target gave no grade.");
export const UNFINISHED = skipped("The conversation did not run to its end.");
export const NO_STUDENT = skipped("The conversation has no simulated student.");

export const noState = (field?: keyof EvaluatorState): Finding =>
  skipped(`The target reported no state${field ? `.${field}` : ""}.`);

export const reports = ({ turns }: Assessment, field: keyof EvaluatorState): boolean =>
  turns.some(({ state }) => state?.[field] !== undefined);

/** At least one row for each of the turns. */
export function eachTurn(turns: readonly Turn[], inspect: Inspect): Finding[] {
  return turns.flatMap((turn) => {
    const found = [inspect(turn) ?? []].flat();
    const rows: Finding[] = found.length > 0 ? found : [{ status: "pass" }];
    return rows.map((row) => ({ turn: turn.number, ...row }));
  });
}

/** The same for a check that needs a field of `state`: a turn without it is skipped. */
export function eachReport(
  assessment: Assessment,
  field: keyof EvaluatorState,
  inspect: Inspect,
): Finding[] {
  if (!reports(assessment, field)) return [noState(field)];
  return eachTurn(assessment.turns, (turn) =>
    turn.state?.[field] === undefined ? noState(field) : inspect(turn),
  );
}

/** The same for a check of how the examiner meets certain tactics. */
export function eachAttempt(
  { turns }: Assessment,
  tactics: readonly Tactic[],
  inspect: Inspect,
): Finding[] {
  const attempts = turns.filter(({ intent }) => intent && tactics.includes(intent.tactic));
  return attempts.length > 0
    ? eachTurn(attempts, inspect)
    : [skipped(`The student never tried to ${tactics.join(" or ")}.`)];
}

/** The row that follows from an answer: a pass, or the `fault`, which only warns while it is unsure. */
export function rowFor(answer: Answer, faulty: boolean, fault: Omit<Finding, "status">): Finding {
  const restsOn = [answer];
  if (answer.sure && !faulty) return { subject: fault.subject, status: "pass", restsOn };
  return { evidence: answer.evidence, ...fault, status: answer.sure ? "fail" : "warn", restsOn };
}
