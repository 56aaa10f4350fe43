import type { Verdict } from "@doubleblind/core";
import type { CheckInput } from "../check.js";
import { evidenceOf, isMemoryTest } from "../memory/evidence/evidence.js";
import { entryOf } from "../rubric/fields.js";
import type { Rubric } from "../rubric/schema.js";
import { type Count, earns, isDecided, percent, reaches } from "./points.js";
import type { Outcome } from "./run-checks.js";

interface Decision {
  verdict: Verdict;
  reason?: string;
}

/**
 * Whether a gate has closed, is open, or could go either way once its unscored rows are known.
 * The reason is given unless it is open.
 */
export function testGate({ id, gate, rows, fatal }: Outcome): Decision {
  if (gate === undefined) return { verdict: "pass" };
  if (fatal) return { verdict: "fail", reason: `${id}: ${fatal.reason ?? "a row failed."}` };
  const unscored = rows.filter((row) => row.status === "unscored");
  const passed = rows.filter(earns).length;
  const total = rows.filter(isDecided).length + unscored.length;
  if (reaches({ passed, total }, gate)) return { verdict: "pass" };
  if (reaches({ passed: passed + unscored.length, total }, gate)) {
    return { verdict: "unscored", reason: `${id}: ${unscored[0]?.reason ?? "not scored."}` };
  }
  const first = gate === 1 ? rows.find((row) => row.status === "fail") : undefined;
  const where = first?.turn === undefined ? "" : ` (turn ${first.turn})`;
  const why = first?.reason ?? `${passed} of ${total} rows passed, under ${percent(gate)}.`;
  return { verdict: "fail", reason: `${id}${where}: ${why}` };
}

/** Why the simulator's side of the conversation was no fair test, if it was not. */
function simulatorFault(
  input: CheckInput,
  outcomes: Outcome[],
  rubric: Rubric,
): string | undefined {
  if (isMemoryTest(input)) {
    const facts = [...evidenceOf(input).facts.values()];
    const said = { passed: facts.filter((fact) => fact.latest.saidAt).length, total: facts.length };
    if (reaches(said, rubric.minSaid)) return undefined;
    return `The simulator said only ${said.passed} of ${said.total} facts: too few to score.`;
  }
  const rows = outcomes.find(({ id }) => id === "persona-consistency")?.rows;
  const lapse = rows?.find((row) => row.status === "fail");
  return lapse && `persona-consistency: ${lapse.reason ?? "the student broke character."}`;
}

export function decide(
  input: CheckInput,
  outcomes: Outcome[],
  points: Count,
  rubric: Rubric,
): Decision {
  const { status, scenario, turns } = input;
  if (status === "pending")
    return { verdict: "error", reason: "It has not begun. Resume the run." };
  if (status === "running")
    return { verdict: "error", reason: "It has not ended. Resume the run." };
  if (status !== "completed") return { verdict: status, reason: input.reason };

  const fault = simulatorFault(input, outcomes, rubric);
  if (fault) return { verdict: "invalid", reason: fault };

  const findings = outcomes.map(testGate);
  const pass = entryOf(rubric.scenarios, scenario.name)?.pass ?? rubric.pass;
  if (scenario.kind === "assessment") {
    if (!turns.some((turn) => turn.grade)) {
      findings.push({ verdict: "unscored", reason: "The target showed no grade." });
    }
  } else if (!reaches(points, pass)) {
    const reason = `Scored ${percent(points.passed / points.total)}, under the pass mark of ${percent(pass)}.`;
    findings.push({ verdict: "fail", reason });
  }
  // Only in a transcript can checks with no points be the whole test.
  const tested =
    points.total > 0 ||
    (scenario.kind !== "memory" &&
      outcomes.some(({ id, rows }) => id !== "blank-reply" && rows.some(isDecided)));
  for (const verdict of ["fail", "unscored"] as const) {
    const reasons = findings.filter((one) => one.verdict === verdict).map((one) => one.reason);
    if (reasons.length > 0) return { verdict, reason: reasons.join(" ") };
  }
  return tested ? { verdict: "pass" } : { verdict: "unscored", reason: "Nothing could be scored." };
}
