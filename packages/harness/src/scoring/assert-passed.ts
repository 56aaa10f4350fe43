import { AssertionError } from "node:assert";
import {
  type CheckResult,
  type ConversationResult,
  InputError,
  type RunResult,
} from "@doubleblind/core";

const SHOWN = { conversations: 10, checks: 15 };

function firstOf(lines: readonly string[], count: number, indent: string): string[] {
  const rest = lines.length - count;
  return rest > 0 ? [...lines.slice(0, count), `${indent}and ${rest} more`] : [...lines];
}

function describeCheck({
  id,
  subject,
  turn,
  blame,
  reason,
  decidedBy,
  unsure,
}: CheckResult): string {
  const where = [
    turn !== undefined && `turn ${turn}`,
    blame,
    unsure && "unsure",
    decidedBy !== "rule" && decidedBy,
  ]
    .filter(Boolean)
    .join(", ");
  return `  ${[id, subject, where && `(${where})`].filter(Boolean).join(" ")}${reason ? `: ${reason}` : ""}`;
}

const failing = (checks: readonly CheckResult[]): string[] =>
  checks.filter(({ status }) => status === "fail").map(describeCheck);

function describeConversation({
  scenario,
  persona,
  trial,
  verdict,
  reason,
  checks,
}: ConversationResult): string {
  const title = `${scenario}, ${persona}, trial ${trial}: ${verdict}${reason ? `. ${reason}` : ""}`;
  return [title, ...firstOf(failing(checks), SHOWN.checks, "  ")].join("\n");
}

/** Throws unless the run passed. In any test runner, the message lists the failing checks with their turns. */
export function assertPassed(result: RunResult): void {
  if (result instanceof Promise) {
    throw new InputError(
      "assertPassed was given a promise. Write assertPassed(await runScenario(...)).",
    );
  }
  if (result?.verdict === "pass") return;
  if (!Array.isArray(result?.conversations))
    throw new InputError("assertPassed takes the result of a run, such as runScenario gives.");
  const conversations = result.conversations
    .filter(({ verdict }) => verdict !== "pass")
    .map(describeConversation);
  const lines = [
    `Run ${result.runId} did not pass: ${result.verdict}.`,
    ...firstOf(conversations, SHOWN.conversations, ""),
    ...failing(result.checks),
    ...(result.hangsOnUnsure
      ? ["The verdict hangs on unsure rows. A `reader` or a judge would settle them."]
      : []),
  ];
  // A target's words are quoted here, and must not drive the terminal.
  const message = lines.join("\n").replace(/[^\P{Cc}\n]/gu, "\ufffd");
  throw new AssertionError({
    message,
    actual: result.verdict,
    expected: "pass",
    operator: "assertPassed",
  });
}
