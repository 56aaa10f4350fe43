import type {
  Blame,
  CheckResult,
  ConversationResult,
  RunResult,
  ScenarioResult,
} from "@doubleblind/core";
import { type Certainty, certaintyOf } from "../digest/certainty.js";
import { blameTallies, checkTallies, failures, groupBy, worstFirst } from "../digest/tally.js";
import { sectionsOf } from "../kinds.js";
import type { Section } from "../section.js";
import type { Share } from "../text/figures.js";
import { matches, type Page, pageOf } from "./paging.js";

/** A conversation in a list, with its first few failed rows. */
export interface ConversationEntry
  extends Pick<
    ConversationResult,
    "id" | "scenario" | "kind" | "persona" | "trial" | "verdict" | "reason" | "score" | "grade"
  > {
  failed: CheckResult[];
  failures: number;
}

/** A run in a size that does not grow with it. */
export interface Overview
  extends Omit<RunResult, "conversations" | "scenarios" | "checks" | "rescore"> {
  conversations: number;
  scenarioCount: number;
  scenarios: ScenarioResult[];
  /** Those of the worst scenario that has any. */
  sections: Section[];
  checks: (Share & { id: string })[];
  blames: { blame: Blame; count: number }[];
  /** The run's own checks that failed. */
  failedChecks: RunResult["checks"];
  /** The conversations to look at first. */
  trouble: ConversationEntry[];
  /** The mean share of points. */
  score?: number;
  rescored: boolean;
  certainty: Certainty;
}

/** What narrows a list. It comes from a URL, so all of it is text. */
export type Filter = Partial<
  Record<"search" | "verdict" | "scenario" | "check" | "blame" | "page", string>
>;

function entryOf(conversation: ConversationResult, rows = conversation.checks): ConversationEntry {
  const { id, scenario, kind, persona, trial, verdict, reason, score, grade } = conversation;
  const failed = failures(rows);
  const about = { id, scenario, kind, persona, trial, verdict, reason, score, grade };
  return { ...about, failed: failed.slice(0, 2), failures: failed.length };
}

/** One trial for each persona, since its other trials tend to fail alike. */
function troubleIn(conversations: readonly ConversationResult[]): ConversationEntry[] {
  const troubled = worstFirst(conversations).filter(
    ({ verdict, checks }) => verdict !== "pass" || failures(checks).length > 0,
  );
  return [...groupBy(troubled, ({ scenario, persona }) => `${scenario}\n${persona}`).values()]
    .slice(0, 3)
    .flatMap((trials) => trials.slice(0, 1).map((worst) => entryOf(worst)));
}

export function overviewOf(result: RunResult): Overview {
  const { conversations, scenarios, checks, rescore, ...run } = result;
  const ordered = worstFirst(scenarios);
  const shares = conversations
    .filter(({ verdict, score }) => (verdict === "pass" || verdict === "fail") && score.total > 0)
    .map(({ score }) => score.passed / score.total);
  return {
    ...run,
    conversations: conversations.length,
    scenarioCount: scenarios.length,
    scenarios: ordered.slice(0, 8),
    sections: sectionsOf(result, ordered, 1),
    checks: checkTallies(conversations),
    blames: blameTallies(conversations),
    failedChecks: failures(checks).slice(0, 5),
    trouble: troubleIn(conversations),
    score: shares.length > 0 ? shares.reduce((a, b) => a + b) / shares.length : undefined,
    rescored: rescore !== undefined,
    certainty: certaintyOf(result),
  };
}

export function scenarioPage(result: RunResult, filter: Filter): Page<ScenarioResult> {
  const { search = "", verdict, page } = filter;
  const found = result.scenarios.filter(
    (scenario) =>
      (!verdict || scenario.verdict === verdict) && matches(search, () => [scenario.name]),
  );
  return pageOf(worstFirst(found), page);
}

export function conversationPage(result: RunResult, filter: Filter): Page<ConversationEntry> {
  const { search = "", verdict, scenario, check, blame, page } = filter;
  const rowsOf = ({ checks }: ConversationResult): CheckResult[] =>
    failures(checks).filter(
      (row) => (!check || row.id === check) && (!blame || row.blame === blame),
    );
  const textsOf = (conversation: ConversationResult): (string | undefined)[] => [
    conversation.id,
    conversation.scenario,
    conversation.persona,
    conversation.reason,
    ...rowsOf(conversation).flatMap((row) => [
      row.id,
      row.subject,
      row.blame,
      row.reason,
      row.evidence,
      row.expected,
      row.actual,
    ]),
  ];
  const found = result.conversations.filter(
    (conversation) =>
      (!verdict || conversation.verdict === verdict) &&
      (!scenario || conversation.scenario === scenario) &&
      (!(check || blame) || rowsOf(conversation).length > 0) &&
      matches(search, () => textsOf(conversation)),
  );
  const paged = pageOf(worstFirst(found), page);
  return { ...paged, items: paged.items.map((item) => entryOf(item, rowsOf(item))) };
}
