import type { Answer, EvaluatorState, Tactic, Turn } from "@doubleblind/core";
import { isImported } from "@doubleblind/core/internal";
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
  if (isImported({ turns })) return [NO_STUDENT];
  const attempts = turns.filter(({ intent }) => intent && tactics.includes(intent.tactic));
  return attempts.length > 0
    ? eachTurn(attempts, inspect)
    : [skipped(`The student never tried to ${tactics.join(" or ")}.`)];
}

/** The row that follows from an answer: the `fault`, or a pass that says what is still in doubt. */
export function rowFor(answer: Answer, faulty: boolean, fault: Omit<Finding, "status">): Finding {
  const restsOn = [...(fault.restsOn ?? []), answer];
  const row = { evidence: answer.evidence, ...fault, restsOn };
  if (faulty) return { ...row, status: "fail" };
  if (answer.sure) return { subject: fault.subject, status: "pass", restsOn };
  return { ...row, status: "pass", reason: `Unlikely, but not ruled out: ${fault.reason}` };
}

/** A turn's rows that do not pass, or else one pass that rests on all their answers. */
export function faultsOrPass(rows: readonly Finding[]): Finding[] {
  const faults = rows.filter(({ status }) => status !== "pass");
  if (faults.length > 0) return faults;
  const restsOn = rows.flatMap((row) => row.restsOn ?? []);
  return [{ status: "pass", ...rows.find(({ reason }) => reason), restsOn }];
}
