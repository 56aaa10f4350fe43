import type { CheckResult, Conversation, Label, Scenario } from "@doubleblind/core";
import { earns, isDecided } from "../scoring/points.js";
import type { Outcome } from "../scoring/run-checks.js";
import { covers, rowNamed, rowsFor } from "./row-name.js";

function relabelled(
  row: CheckResult,
  label: Label,
  was: CheckResult["status"] | "absent",
): CheckResult {
  const { id, status, by, at, reason: why } = label;
  const { unsure: _, blame, reason, ...rest } = row;
  const confirms = was !== "absent" && isDecided(row) && earns(row) === (status === "pass");
  const said = `${confirms ? "Confirmed" : `Labelled ${status}`} by ${by}${why ? `: ${why}` : "."}`;
  return {
    ...rest,
    status,
    ...(confirms && blame && { blame }),
    reason: confirms && reason ? `${reason} ${said}` : said,
    decidedBy: "person",
    labelled: { id, by, at, ...(why && { reason: why }), was },
  };
}

/** A fault that a person saw, and for which this scoring has no row. */
function lostFault(label: Label, weight: number): CheckResult {
  const { check: id, subject, turn } = label.row;
  const about = { ...(subject !== undefined && { subject }), ...(turn !== undefined && { turn }) };
  return relabelled({ id, ...about, status: "fail", weight }, label, "absent");
}

function labelOutcome(outcome: Outcome, scenario: Scenario, labels: readonly Label[]): Outcome {
  const { rows } = outcome;
  const changed = new Map<CheckResult, CheckResult>();
  const displaced = new Set<CheckResult>();
  const added: CheckResult[] = [];
  const give = (row: CheckResult, label: Label): void =>
    void changed.set(row, relabelled(row, label, row.status));

  // The latest word comes last, but a label on the row itself outranks one on what it split from.
  const stray = labels.filter((label) => !rowNamed(scenario, rows, label.row));
  for (const label of [...stray, ...labels.filter((one) => !stray.includes(one))]) {
    const found = rowsFor(scenario, rows, label.row);
    const own = stray.includes(label) ? found.filter((row) => covers(label.row, row)) : found;
    const [first] = own;
    if (label.status === "pass") for (const row of own) give(row, label);
    else if (first) give(own.find((row) => row.status === "fail") ?? first, label);
    else {
      added.push(lostFault(label, rows[0]?.weight ?? 0));
      for (const pass of found) displaced.add(pass);
    }
  }
  const now = (row: CheckResult): CheckResult => changed.get(row) ?? row;
  const kept = rows.filter((row) => changed.has(row) || !displaced.has(row));
  return { ...outcome, rows: [...kept.map(now), ...added], fatal: outcome.fatal?.map(now) };
}

/** The outcomes of a conversation's checks, after people have had the last word. */
export function withLabels(
  outcomes: Outcome[],
  { id, scenario }: Conversation,
  labels: readonly Label[] = [],
): Outcome[] {
  const own = labels.filter(({ conversation }) => conversation === id);
  return outcomes.map((outcome) => {
    const said = own.filter(({ row }) => row.check === outcome.id);
    return said.length > 0 ? labelOutcome(outcome, scenario, said) : outcome;
  });
}
