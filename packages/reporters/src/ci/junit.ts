import type { CheckResult, ConversationResult, RunResult, Verdict } from "@doubleblind/core";
import { certaintyOf, unsureRows } from "../digest/certainty.js";
import { gateLabel, totalOf } from "../digest/outcome.js";
import { countUnfinished } from "../digest/reasons.js";
import { failures } from "../digest/tally.js";
import { clip } from "../text/printable.js";
import {
  checkCause,
  checkLine,
  checkName,
  HANGS,
  joined,
  runName,
  setup,
  verdictCounts,
} from "../text/wording.js";
import { junitXml, type TestCase } from "./junit-xml.js";

function outcomeOf(verdict: Verdict, message: string): TestCase["outcome"] {
  if (verdict === "pass") return undefined;
  return { tag: verdict === "fail" ? "failure" : "error", type: verdict, message };
}

function conversationCase(conversation: ConversationResult): TestCase {
  const { id, scenario, persona, trial, verdict, reason, checks } = conversation;
  const rows = failures(checks).map((check) => clip(checkLine(check), 600));
  const unsure = unsureRows(checks).length;
  return {
    suite: scenario,
    name: `${persona}, trial ${trial}`,
    seconds: conversation.durationMs / 1000,
    outcome: outcomeOf(verdict, reason ?? verdict),
    body: [
      `doubleblind show ${id}`,
      joined([
        `Score ${totalOf(conversation)}`,
        gateLabel(conversation),
        unsure && `${unsure} unsure`,
        conversation.hangsOnUnsure && HANGS,
      ]),
      ...rows,
    ].join("\n"),
  };
}

function runCheckCase(check: CheckResult & { scenario: string; trial: number }): TestCase {
  const { status, scenario, trial } = check;
  const tags = { fail: "failure", unscored: "error", skipped: "skipped" } as const;
  const passed = status === "pass" || status === "warn";
  return {
    suite: scenario,
    name: `${checkName(check)}, ${trial > 0 ? `trial ${trial}` : "all trials"}`,
    seconds: 0,
    outcome: passed
      ? undefined
      : { tag: tags[status], type: status, message: check.reason ?? status },
    body: checkCause(check),
  };
}

/** Without it, a run that stopped before anything failed would look green. */
function stopCases({ stopped, runId }: RunResult): TestCase[] {
  if (!stopped || stopped.reason === "finished") return [];
  const message = stopped.detail ?? `The run stopped early (${stopped.reason}).`;
  const outcome = { tag: "error", type: stopped.reason, message } as const;
  const body = `doubleblind resume ${runId}\nAdd the run's --target if that was a file or a module.`;
  return [{ suite: "doubleblind", name: "the run finished", seconds: 0, outcome, body }];
}

/**
 * JUnit XML with a suite for each scenario and a case for each conversation. Only the target's
 * faults are failures: `error`, `invalid` and `unscored` conversations are errors.
 */
export function junitReport(result: RunResult): string {
  const cases = [
    ...result.conversations.map(conversationCase),
    ...result.checks.map(runCheckCase),
    ...stopCases(result),
  ];
  const { decided, doubt } = certaintyOf(result);
  const certainty = Object.entries({ decided, unsure: doubt?.summary, settle: doubt?.command });
  const about = [...setup(result), ...certainty];
  return junitXml(
    { title: `Doubleblind ${runName(result)}`, startedAt: result.startedAt, about },
    cases,
  );
}

/** Many runs, with a case for each. */
export function junitRuns(results: readonly RunResult[]): string {
  const cases = results.map((result): TestCase => {
    const { verdict, summary, rescore } = result;
    const counts = verdictCounts(summary.verdicts, countUnfinished(result.conversations));
    return {
      suite: "runs",
      name: runName(result),
      seconds: summary.durationMs / 1000,
      outcome: outcomeOf(verdict, counts),
      body: joined([counts, `rubric ${result.rubric}`, rescore && `was ${rescore.before.verdict}`]),
    };
  });
  const startedAt = results[0]?.startedAt ?? "";
  return junitXml({ title: "Doubleblind runs", startedAt, about: [] }, cases);
}
