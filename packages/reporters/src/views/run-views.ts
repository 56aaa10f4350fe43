import type {
  Blame,
  CheckResult,
  ConversationResult,
  RunResult,
  ScenarioResult,
  Verdict,
} from "@doubleblind/core";
import { type Certainty, certaintyOf } from "../digest/certainty.js";
import { gateLabel } from "../digest/outcome.js";
import { verdictWord } from "../digest/reasons.js";
import {
  blameTallies,
  checkTallies,
  failures,
  groupBy,
  meanScore,
  worstFirst,
} from "../digest/tally.js";
import { sectionsOf } from "../kinds.js";
import type { Section } from "../section.js";
import type { Share } from "../text/figures.js";
import { matches, type Page, pageOf } from "./paging.js";

/** A conversation in a list, with its first few failed rows. */
export interface ConversationEntry
  extends Pick<
    ConversationResult,
    | "id"
    | "scenario"
    | "kind"
    | "persona"
    | "trial"
    | "verdict"
    | "reason"
    | "score"
    | "grade"
    | "unfinished"
    | "messages"
    | "hangsOnUnsure"
  > {
  failed: CheckResult[];
  failures: number;
  gates: string;
}

/** A scenario whose verdict tells a run that is not over from one that met an error. */
export interface ScenarioEntry extends ScenarioResult {
  outcome: Verdict | "unfinished";
}

/** A run in a size that does not grow with it. */
export interface Overview
  extends Omit<RunResult, "conversations" | "scenarios" | "checks" | "rescore"> {
  conversations: number;
  scenarioCount: number;
  scenarios: ScenarioEntry[];
  /** The conversations that have not begun, and those that have not ended. */
  pending: number;
  running: number;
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
  /** How many results flipped, if the run was scored again. */
  flips?: number;
  certainty: Certainty;
}

/** What narrows a list. It comes from a URL, so all of it is text. */
export type Filter = Partial<
  Record<"search" | "verdict" | "scenario" | "check" | "blame" | "page", string>
>;

function entryOf(conversation: ConversationResult, rows = conversation.checks): ConversationEntry {
  const { id, scenario, kind, persona, trial, verdict, reason, score, grade } = conversation;
  const { unfinished, messages, hangsOnUnsure } = conversation;
  const failed = failures(rows);
  const about = { id, scenario, kind, persona, trial, verdict, reason, score, grade };
  return {
    ...about,
    unfinished,
    messages,
    hangsOnUnsure,
    gates: gateLabel(conversation),
    failed: failed.slice(0, 2),
    failures: failed.length,
  };
}

/** Worst first. What is not over has done nothing wrong yet, so it comes last. */
function inOrder(conversations: readonly ConversationResult[]): ConversationResult[] {
  const byState = groupBy(conversations, ({ unfinished }) => unfinished);
  return [
    ...worstFirst(byState.get(undefined) ?? []),
    ...(byState.get("running") ?? []),
    ...(byState.get("pending") ?? []),
  ];
}

export function scenarioEntries({ scenarios, conversations }: RunResult): ScenarioEntry[] {
  const byScenario = groupBy(conversations, ({ scenario }) => scenario);
  return worstFirst(scenarios).map((scenario) => ({
    ...scenario,
    outcome: verdictWord(scenario.verdict, byScenario.get(scenario.name) ?? []),
  }));
}

/** One trial for each persona, since its other trials tend to fail alike. */
function troubleIn(conversations: readonly ConversationResult[]): ConversationEntry[] {
  const troubled = worstFirst(conversations).filter(
    ({ verdict, checks, unfinished }) =>
      !unfinished && (verdict !== "pass" || failures(checks).length > 0),
  );
  return [...groupBy(troubled, ({ scenario, persona }) => `${scenario}\n${persona}`).values()]
    .slice(0, 3)
    .flatMap((trials) => trials.slice(0, 1).map((worst) => entryOf(worst)));
}

export function overviewOf(result: RunResult): Overview {
  const { conversations, scenarios, checks, rescore, ...run } = result;
  const ordered = scenarioEntries(result);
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
    score: meanScore(conversations),
    pending: conversations.filter(({ unfinished }) => unfinished === "pending").length,
    running: conversations.filter(({ unfinished }) => unfinished === "running").length,
    flips: rescore?.flips.length,
    certainty: certaintyOf(result),
  };
}

export function scenarioPage(result: RunResult, filter: Filter): Page<ScenarioEntry> {
  const { search = "", verdict, page } = filter;
  const found = scenarioEntries(result).filter(
    (scenario) =>
      (!verdict || scenario.outcome === verdict) && matches(search, () => [scenario.name]),
  );
  return pageOf(found, page);
}

export function conversationPage(result: RunResult, filter: Filter): Page<ConversationEntry> {
  const { search = "", verdict, scenario, check, blame, page } = filter;
  // As two words, "trial 3" would find every conversation with a 3 in its id.
  const [phrase = "", trial] = /\btrial\s+(\d+)/i.exec(search) ?? [];
  const words = search.replace(phrase, "");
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
      (!verdict || verdictWord(conversation.verdict, [conversation]) === verdict) &&
      (!trial || conversation.trial === Number(trial)) &&
      (!scenario || conversation.scenario === scenario) &&
      (!(check || blame) || rowsOf(conversation).length > 0) &&
      matches(words, () => textsOf(conversation)),
  );
  const paged = pageOf(inOrder(found), page);
  return { ...paged, items: paged.items.map((item) => entryOf(item, rowsOf(item))) };
}
