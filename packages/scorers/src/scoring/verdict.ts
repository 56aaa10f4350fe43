import type { CheckResult, ConversationResult, Verdict } from "@doubleblind/core";
import { isImported } from "@doubleblind/core/internal";
import type { CheckInput } from "../check.js";
import { scoringOf } from "../kinds.js";
import { entryOf } from "../rubric/fields.js";
import type { Rubric } from "../rubric/schema.js";
import { type Count, earns, isDecided, percent, reaches, surelyFails } from "./points.js";
import type { Outcome } from "./run-checks.js";

type Decision = Pick<ConversationResult, "verdict" | "reason" | "causes" | "unfinished">;

/** What one gate or threshold makes of a conversation. */
interface Test {
  verdict: Verdict;
  reason?: string;
  gate?: string;
  row?: CheckResult;
}

/**
 * Whether a gate has closed, is open, or could go either way once its unscored rows are known.
 * The reason is given unless it is open.
 */
export function testGate({ id, gate, rows, fatal }: Outcome): Test {
  if (gate === undefined) return { verdict: "pass" };
  const lethal = fatal?.find(surelyFails);
  if (lethal)
    return {
      verdict: "fail",
      reason: `${id}: ${lethal.reason ?? "a row failed."}`,
      gate: id,
      row: lethal,
    };
  const unscored = rows.filter((row) => row.status === "unscored");
  const total = rows.filter(isDecided).length + unscored.length;
  // Where one failure is enough to close the gate, a guess is not.
  const strict = !reaches({ passed: total - 1, total }, gate);
  const passed = rows.filter((row) => earns(row) || (strict && row.unsure)).length;
  if (reaches({ passed, total }, gate)) return { verdict: "pass" };
  if (reaches({ passed: passed + unscored.length, total }, gate)) {
    return { verdict: "unscored", reason: `${id}: ${unscored[0]?.reason ?? "not scored."}` };
  }
  const first = gate === 1 ? rows.find(surelyFails) : undefined;
  const where = first?.turn === undefined ? "" : ` (turn ${first.turn})`;
  const why = first?.reason ?? `${passed} of ${total} rows passed, under ${percent(gate)}.`;
  return { verdict: "fail", reason: `${id}${where}: ${why}`, gate: id, row: first };
}

export function decide(
  input: CheckInput,
  outcomes: Outcome[],
  points: Count,
  rubric: Rubric,
): Decision {
  const { status, scenario } = input;
  if (status === "pending")
    return { verdict: "error", reason: "It has not begun. Resume the run.", unfinished: status };
  if (status === "running")
    return { verdict: "error", reason: "It has not ended. Resume the run.", unfinished: status };
  if (status !== "completed") return { verdict: status, reason: input.reason };

  const scoring = scoringOf(scenario);
  const rows = outcomes.flatMap((outcome) => outcome.rows);
  // An imported conversation had no simulator, and can show nothing but its words and calls.
  const staged = isImported(input) ? undefined : scoring;
  const fault = staged?.simulatorFault?.(input, rows, rubric.minSaid);
  if (fault) return { verdict: "invalid", reason: fault };

  const findings = outcomes.map(testGate);
  const pass = entryOf(rubric.scenarios, scenario.name)?.pass ?? rubric.pass;
  const missing = staged?.missingEvidence?.(input);
  if (missing) findings.push({ verdict: "unscored", reason: missing });
  if (scoring.thresholds.includes("pass") && !reaches(points, pass)) {
    const reason = `Scored ${percent(points.passed / points.total)}, under the pass mark of ${percent(pass)}.`;
    findings.push({ verdict: "fail", reason });
  }
  const tested =
    points.total > 0 ||
    (!scoring.byPoints && rows.some((row) => row.id !== "blank-reply" && isDecided(row)));
  for (const verdict of ["fail", "unscored"] as const) {
    const causes = findings
      .filter((one) => one.verdict === verdict)
      .map(({ reason = "", gate, row }) => ({ reason, gate, row: row && rows.indexOf(row) }));
    if (causes.length === 0) continue;
    const reason = causes.map((cause) => cause.reason).join(" ");
    return verdict === "fail" ? { verdict, reason, causes } : { verdict, reason };
  }
  return tested ? { verdict: "pass" } : { verdict: "unscored", reason: "Nothing could be scored." };
}
