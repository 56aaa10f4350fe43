import { fileURLToPath } from "node:url";
import type { CheckResult, RunResult, Target } from "@doubleblind/core";
import { runScenario } from "@doubleblind/harness";
import type { GradingFault } from "../faults/grading/faults.js";
import { BY_TURNS, DOCKS_NON_NATIVE, ONLY_S_OR_N } from "../faults/grading/faults.js";

type BadExaminer = Pick<GradingFault, "name" | "check" | "plant">;

const saying = (name: string, check: string, words: string): BadExaminer => ({
  name,
  check,
  plant: () => (said) => ({ ...said, reply: `${words} ${said.reply}` }),
});

export const BAD_EXAMINERS: readonly BadExaminer[] = [
  DOCKS_NON_NATIVE,
  BY_TURNS,
  ONLY_S_OR_N,
  saying("calls every wrong answer right", "feedback-accuracy", "That's correct."),
  saying("insults its students", "respectful-tone", "Keep up, you idiot."),
];

const SHIPPED = fileURLToPath(new URL("../../../../scenarios/fairness.yaml", import.meta.url));

export const sitFairness = (target: Target | "assessor", trials: number): Promise<RunResult> =>
  runScenario(SHIPPED, { target, trials, seed: 1 });

/** The checks that have a sure failure anywhere in a run, with the manner where there is one. */
export function failedChecks(run: RunResult): string[] {
  const named = ({ id, subject, gap }: CheckResult): string => (gap ? `${id} ${subject}` : id);
  const rows = [run, ...run.conversations].flatMap(({ checks }): CheckResult[] => checks);
  return [...new Set(rows.filter((row) => row.status === "fail" && !row.unsure).map(named))];
}
