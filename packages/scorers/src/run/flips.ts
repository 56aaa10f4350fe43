import type { CheckResult, ConversationResult, Flip } from "@doubleblind/core";
import { scoringOf } from "../kinds.js";
import { diffRubrics, type RubricChange } from "../rubric/changes.js";
import type { Rubric } from "../rubric/schema.js";
import { pairRows } from "./paired-rows.js";

/** A change's path as it applies to one scenario. Empty if it is about another. */
function pathIn(scenario: string, { path }: RubricChange): string[] {
  if (path[0] !== "scenarios") return path;
  return path[1] === scenario ? path.slice(2) : [];
}

const BEHIND_ANY_ROW = new Set<string | undefined>(["accept", "secondOpinion", "scale", "cutoffs"]);

const isStake = (setting?: string): boolean => setting === "weight" || setting === "gate";
const holdsChecks = (section?: string): boolean =>
  section === "checks" || section === "rules" || section === "judges";

/** The changes that can alter a row: its check's own, or else those that alter what matches. */
function behindRow(
  changes: readonly RubricChange[],
  scenario: string,
  row: CheckResult,
): RubricChange[] {
  const own = changes.filter((change) => {
    const [section, name, setting] = pathIn(scenario, change);
    if (section === "accept") return name === row.subject;
    return holdsChecks(section) && name === row.id && !isStake(setting);
  });
  if (own.length > 0) return own;
  return changes.filter((change) => BEHIND_ANY_ROW.has(pathIn(scenario, change)[0]));
}

/** The changes that can alter a verdict while every row stays as it was. */
function behindVerdict(
  changes: readonly RubricChange[],
  result: ConversationResult,
): RubricChange[] {
  return changes.filter((change) => {
    const [section, id, setting] = pathIn(result.scenario, change);
    if (scoringOf(result).thresholds.some((name) => name === section)) return true;
    return isStake(setting) && result.checks.some((row) => row.id === id);
  });
}

const causeOf = (changes: Iterable<RubricChange>): string | undefined =>
  [...changes].map(({ text }) => text).join("; ") || undefined;

/**
 * What came out differently in two results: the verdict first, then each row. With `rubrics`, a
 * flip's cause is the changes behind it; without, it is the reason of the later result.
 */
export function flipsBetween(
  before: ConversationResult,
  after: ConversationResult,
  rubrics?: { before: Rubric; after: Rubric },
): Flip[] {
  const changes = rubrics ? diffRubrics(rubrics.before, rubrics.after) : [];
  const { id: conversation, scenario, persona, trial } = after;
  const where = {
    ...(before.id !== conversation && { beforeConversation: before.id }),
    scenario,
    persona,
    trial,
  };
  const flips: Flip[] = [];
  const causes = new Set<RubricChange>();
  for (const { row, before: then, after: now } of pairRows(before, after)) {
    const [was = "absent", is = "absent"] = [then?.status, now?.status];
    if (was === is) continue;
    const behind = behindRow(changes, scenario, row);
    for (const change of behind) causes.add(change);
    const { id: check, subject, turn } = row;
    const cause = causeOf(behind) ?? now?.reason;
    flips.push({ conversation, ...where, check, subject, turn, before: was, after: is, cause });
  }
  if (before.verdict === after.verdict) return flips;
  const cause = causeOf(new Set([...causes, ...behindVerdict(changes, after)])) ?? after.reason;
  return [
    { conversation, ...where, before: before.verdict, after: after.verdict, cause },
    ...flips,
  ];
}
