import type { CheckResult, ConversationResult, RunResult } from "@doubleblind/core";
import { certaintyOf, unsureRows } from "../digest/certainty.js";
import { totalOf } from "../digest/outcome.js";
import { failures, groupBy } from "../digest/tally.js";
import { clip, escapeMarkup, oneLine } from "../text/printable.js";
import {
  checkCause,
  checkLine,
  checkName,
  HANGS,
  joined,
  runName,
  setup,
} from "../text/wording.js";

interface TestCase {
  suite: string;
  name: string;
  seconds: number;
  /** Absent for a pass. */
  outcome?: { tag: "failure" | "error" | "skipped"; type: string; message: string };
  body: string;
}

// GitLab refuses a file above 30 MB, so the cases share a budget. An escape is five bytes at most.
const TEXT_BUDGET = 4_000_000;
const LONGEST_TEXT = 8000;

function conversationCase(conversation: ConversationResult): TestCase {
  const { id, scenario, persona, trial, verdict, reason, checks } = conversation;
  const rows = failures(checks).map((check) => clip(checkLine(check), 600));
  const unsure = unsureRows(checks).length;
  const tag = verdict === "fail" ? "failure" : "error";
  return {
    suite: scenario,
    name: `${persona}, trial ${trial}`,
    seconds: conversation.durationMs / 1000,
    outcome: verdict === "pass" ? undefined : { tag, type: verdict, message: reason ?? verdict },
    body: [
      `doubleblind show ${id}`,
      joined([
        `Score ${totalOf(conversation)}`,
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
    name: `${checkName(check)}, trial ${trial}`,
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

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeMarkup(oneLine(String(value)))}"`)
    .join("");
}

function totals(cases: readonly TestCase[]): Record<string, string | number> {
  const count = (tag: string): number => cases.filter(({ outcome }) => outcome?.tag === tag).length;
  return {
    tests: cases.length,
    failures: count("failure"),
    errors: count("error"),
    skipped: count("skipped"),
    time: cases.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3),
  };
}

/** GitLab drops all but the first of two cases with one name. */
function uniqueNames(): (wanted: string) => string {
  const taken = new Set<string>();
  const repeats = new Map<string, number>();
  return (wanted) => {
    const base = clip(oneLine(wanted), 250);
    let name = base;
    while (taken.has(name)) {
      repeats.set(base, (repeats.get(base) ?? 1) + 1);
      name = `${base} (${repeats.get(base)})`;
    }
    taken.add(name);
    return name;
  };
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
  const room = Math.min(LONGEST_TEXT, Math.max(80, Math.floor(TEXT_BUDGET / cases.length)));
  const unique = uniqueNames();
  const { decided, doubt } = certaintyOf(result);
  const certainty = Object.entries({ decided, unsure: doubt?.summary, settle: doubt?.command });
  const properties = [...setup(result), ...certainty].flatMap(([name, value]) =>
    !value
      ? []
      : `      <property${attributes({ name: name.toLowerCase(), value: clip(value, 200) })}/>`,
  );

  const caseXml = ({ suite, name, seconds, outcome, body }: TestCase): string => {
    const head = { classname: suite, name: unique(`${suite}: ${name}`), time: seconds.toFixed(3) };
    const text = escapeMarkup(clip(body, room));
    const message = clip(outcome?.message ?? "", Math.min(room, 300));
    const inner = !outcome
      ? `<system-out>${text}</system-out>`
      : outcome.tag === "skipped"
        ? `<skipped${attributes({ message })}/>`
        : `<${outcome.tag}${attributes({ type: outcome.type, message })}>${text}</${outcome.tag}>`;
    return `    <testcase${attributes(head)}>\n      ${inner}\n    </testcase>`;
  };
  const suites = [...groupBy(cases, ({ suite }) => suite)].flatMap(([name, members]) => [
    `  <testsuite${attributes({ name, ...totals(members), timestamp: result.startedAt.slice(0, 19) })}>`,
    "    <properties>",
    ...properties,
    "    </properties>",
    ...members.map(caseXml),
    "  </testsuite>",
  ]);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: `Doubleblind ${runName(result)}`, ...totals(cases) })}>`,
    ...suites,
    "</testsuites>\n",
  ].join("\n");
}
