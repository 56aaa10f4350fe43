import type {
  Blame,
  CheckResult,
  ComparisonVerdict,
  ConversationResult,
  Flip,
  GitState,
  PairedDifference,
  RunResult,
  SimulatorStats,
  Status,
  Verdict,
  VerdictCounts,
} from "@doubleblind/core";
import type { RunEntry } from "../views/run-entry.js";
import { figure, percent, plural, signed, timestamp } from "./figures.js";

/** Worst first. */
export const VERDICTS: readonly Verdict[] = ["fail", "error", "invalid", "unscored", "pass"];
export const STATUSES: readonly Status[] = ["fail", "unscored", "warn", "pass", "skipped"];

/** A shape for each outcome, so that none is told by colour alone. */
export const MARKS: Record<Status | Verdict, string> = {
  pass: "✓",
  warn: "!",
  fail: "✗",
  skipped: "–",
  unscored: "?",
  invalid: "∅",
  error: "▲",
};

export const BLAMES: Record<Blame, string> = {
  "not-said": "The simulator never said it, so the target is not at fault",
  "not-stored": "It was said, but never stored",
  "stored-wrong": "It was stored with the wrong value",
  lost: "It was stored, then gone",
  "not-updated": "It was said anew, but memory did not follow",
  "not-recalled": "It did not come back when asked for",
};

export const DECIDERS: Record<NonNullable<CheckResult["decidedBy"]>, string> = {
  rule: "by rule",
  reader: "by the reader",
  judge: "by the judge",
  person: "by a person",
};

export const HANGS = "This verdict hangs on unsure rows.";

export const COMPARISONS: Record<ComparisonVerdict, string> = {
  regression: "Regression",
  improvement: "Improvement",
  "no-difference": "No difference",
  inconclusive: "Inconclusive",
};

/** The status whose mark and colour a comparison borrows. */
export const COMPARISON_STATUS: Record<ComparisonVerdict, Status> = {
  regression: "fail",
  improvement: "pass",
  "no-difference": "skipped",
  inconclusive: "unscored",
};

/** Joins the parts that are there. */
export function joined(
  parts: readonly (string | false | 0 | undefined)[],
  separator = " · ",
): string {
  return parts.filter(Boolean).join(separator);
}

/** `fact-extraction` becomes `Fact extraction`. */
export function titleOf(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");
}

/** `unfinished` is how many of those in `error` were only stopped. */
export function verdictCounts(counts: VerdictCounts, unfinished = 0): string {
  const words = { pass: "passed", fail: "failed", error: "in error", invalid: "invalid" };
  const ended = { ...counts, error: counts.error - unfinished };
  const parts = VERDICTS.filter((verdict) => ended[verdict] > 0).map(
    (verdict) => `${figure(ended[verdict])} ${verdict === "unscored" ? verdict : words[verdict]}`,
  );
  return (
    joined([...parts, unfinished && `${figure(unfinished)} unfinished`], ", ") || "no conversations"
  );
}

export function conversationName({
  scenario,
  persona,
  trial,
}: Partial<Pick<ConversationResult, "scenario" | "persona" | "trial">>): string {
  return joined([scenario, persona, trial !== undefined && trial > 1 && `trial ${trial}`]);
}

/** What the run was made with, as label and value. */
export function setup(
  run: Pick<
    RunResult,
    | "target"
    | "engine"
    | "voice"
    | "models"
    | "rubric"
    | "saved"
    | "corrections"
    | "answerers"
    | "summary"
  >,
): [string, string][] {
  const models = Object.entries(run.models)
    .filter(([role, name]) => role !== "reader" && (role !== "target" || name !== run.engine))
    .map(([role, name]) => `${role}: ${name}`);
  const voice = models.length > 0 ? `${run.voice} (${models.join(", ")})` : run.voice;
  const { reader, judge } = run.answerers ?? {};
  const { saved, corrections } = run;
  const rubric = saved
    ? `${run.rubric} (saved ${timestamp(saved.at)}; first scored under ${saved.firstRubric})`
    : run.rubric;
  const corrected = corrections && `${plural(corrections.length, "correction")} of the truth`;
  return [
    ["Target", run.engine ? `${run.target} (engine: ${run.engine})` : run.target],
    ["Voice", joined([voice, fallbackNote(run.summary.simulator)], ": ")],
    [
      "Rubric",
      joined([rubric, corrected, reader && `reader: ${reader}`, judge && `judge: ${judge}`]),
    ],
  ];
}

export function simulatorSummary(stats: SimulatorStats): string {
  const { firstDrafts, redrafts, fallbacks, scripted } = stats;
  const drafted = firstDrafts + redrafts + fallbacks;
  const lines = scripted > 0 && plural(scripted, "scripted message");
  if (drafted === 0) return lines || "no simulated messages";
  const first = `${figure(firstDrafts)} of ${figure(drafted)} first drafts passed`;
  return joined(
    [
      `${first} (${percent(firstDrafts / drafted)})`,
      plural(redrafts, "redraft"),
      plural(fallbacks, "fallback"),
      lines,
    ],
    ", ",
  );
}

export function checkName({ id, subject }: Pick<CheckResult, "id" | "subject">): string {
  return subject ? `${id}: ${subject}` : id;
}

/** Who decided a row, and whether it is a guess. A rule that is sure goes without saying. */
export function basisOf({ decidedBy = "rule", unsure }: CheckResult): string {
  return unsure || decidedBy !== "rule"
    ? joined([unsure && "unsure", DECIDERS[decidedBy]], ", ")
    : "";
}

/** Says so when the script stood in for the model in most messages: the run is then a scripted one. */
export function fallbackNote({
  firstDrafts,
  redrafts,
  fallbacks,
}: SimulatorStats): string | undefined {
  const drafted = firstDrafts + redrafts + fallbacks;
  if (fallbacks * 2 <= drafted) return undefined;
  const which = fallbacks === drafted ? "all" : `${figure(fallbacks)} of`;
  return `${which} ${plural(drafted, "message")} scripted, as the model's drafts failed`;
}

/** Where a row went wrong, and who says so, as in `not-stored, turn 3, by the reader`. */
function checkPlace(check: CheckResult): string {
  const { blame, turn } = check;
  return joined([blame, turn !== undefined && `turn ${turn}`, basisOf(check)], ", ");
}

const quoted = (text: string): string => (/[.!?]$/.test(text) ? `"${text}"` : `"${text}".`);

/** A row's cause in one line: blame, turn, reason and the quoted words. */
export function checkCause(check: CheckResult): string {
  const { reason, evidence, expected, actual } = check;
  const place = checkPlace(check);
  const unsaid = (value?: string): value is string => !!value && !reason?.includes(value);
  return joined(
    [
      place && `[${place}]`,
      reason,
      unsaid(expected) && `Expected ${quoted(expected)}`,
      unsaid(actual) && `Got ${quoted(actual)}`,
      unsaid(evidence) && evidence !== actual && `Quote: "${evidence}"`,
    ],
    " ",
  );
}

export function checkLine(check: CheckResult): string {
  return joined([checkName(check), checkCause(check)], checkPlace(check) ? " " : " – ");
}

/** A search's row carries the score of its hit where other rows carry a confidence. */
export function confidenceLabel({ place }: CheckResult): string {
  return place?.step === "search" ? "score" : "confidence";
}

export function flipSubject({ check, subject }: Flip): string {
  return check ? checkName({ id: check, subject }) : "verdict";
}

/** As in `80% → 60% (-20 points; 95% interval -35 to -5)`. */
export function shift(paired: PairedDifference | undefined): string {
  if (!paired) return "";
  const { before, after, difference, interval } = paired;
  const spread = interval ? `; 95% interval ${signed(interval[0])} to ${signed(interval[1])}` : "";
  return `${percent(before)} → ${percent(after)} (${signed(difference)} points${spread})`;
}

export function runName({ runId, label }: { runId: string; label?: string }): string {
  return label ? `${label} (${runId})` : runId;
}

/** A short hash. A plus says that tracked files had been changed. */
export function commitName(git: GitState | undefined): string {
  return git ? `${git.commit.slice(0, 7)}${git.dirty ? "+" : ""}` : "";
}

/** The rubric that a listing shows a run under. */
export const listedRubric = ({ rubric, saved }: Pick<RunEntry, "rubric" | "saved">): string =>
  saved ? `${rubric} (${saved.corrections > 0 ? "saved, corrected" : "saved"})` : rubric;
