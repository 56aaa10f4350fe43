import type { ConversationResult, ScenarioResult, Verdict } from "@doubleblind/core";
import { addTo, groupBy } from "../group-by.js";
import { entryOf } from "../rubric/fields.js";
import type { Rubric } from "../rubric/schema.js";
import { type Count, earns, isDecided, reaches } from "../scoring/points.js";
import { mean, sum } from "../statistics/distributions.js";
import { clusteredRate, passK, rateOf } from "../statistics/rates.js";
import { type Across, type Trial, worstOf } from "./trial.js";

/** Only a pass or a fail says anything of the target. */
export const isTelling = ({ verdict }: { verdict: Verdict }): boolean =>
  verdict === "pass" || verdict === "fail";

const passesOf = (trials: readonly Trial[]): Count => ({
  passed: trials.filter(({ verdict }) => verdict === "pass").length,
  total: trials.filter(isTelling).length,
});

/** A conversation that lacks only a grade or a judge still has sound rows. */
const soundResults = ({ results }: Trial): ConversationResult[] =>
  results.filter((result) => isTelling(result) || result.verdict === "unscored");

function scoreOf(trials: readonly Trial[], independent: boolean): ScenarioResult["score"] {
  const counts = trials
    .map(({ results }) => results.filter(isTelling).map(({ score }) => score))
    .map((scores) => ({
      passed: sum(scores.map(({ passed }) => passed)),
      total: sum(scores.map(({ total }) => total)),
    }))
    .filter(({ total }) => total > 0);
  if (counts.length === 0) return undefined;
  const shares = counts.map(({ passed, total }) => passed / total);
  if (!independent || counts.length === 1) return { mean: mean(shares) };
  // Each trial counts alike in the mean, so each is scaled to the same number of points.
  const total = Math.ceil(mean(counts.map((count) => count.total)));
  const { interval } = clusteredRate(shares.map((share) => ({ passed: share * total, total })));
  return { mean: mean(shares), interval };
}

function checkRates(trials: readonly Trial[], independent: boolean): ScenarioResult["checks"] {
  const clusters = new Map<string, Count[]>();
  for (const trial of trials) {
    const counts = new Map<string, Count>();
    for (const rows of [...soundResults(trial).map(({ checks }) => checks), trial.checks]) {
      for (const row of rows) {
        const count = counts.get(row.id) ?? { passed: 0, total: 0 };
        counts.set(row.id, count);
        count.passed += Number(earns(row));
        count.total += Number(isDecided(row));
      }
    }
    for (const [id, count] of counts) addTo(clusters, id, count);
  }
  return [...clusters].map(([id, counts]) => {
    const { interval, ...count } = clusteredRate(counts.filter(({ total }) => total > 0));
    return { id, ...count, ...(independent && interval && { interval }) };
  });
}

/** Rows that span all trials are no sample of them, so they have no interval. */
const plainRates = ({ checks }: Across): ScenarioResult["checks"] =>
  [...groupBy(checks, ({ id }) => id)].map(([id, rows]) => ({
    id,
    passed: rows.filter(earns).length,
    total: rows.filter(isDecided).length,
  }));

function flakyChecks(trials: readonly Trial[]): ScenarioResult["flaky"] {
  const results = trials.flatMap(soundResults);
  // Some checks give a row only for a fault, so a trial with no row on a subject has passed on it.
  const suspects = new Map<string, Map<string, Map<string | undefined, Set<ConversationResult>>>>();
  for (const result of results) {
    for (const { id, subject, status } of result.checks) {
      if (status !== "fail") continue;
      const ids = suspects.get(result.persona) ?? new Map();
      const subjects = ids.get(id) ?? new Map();
      subjects.set(subject, (subjects.get(subject) ?? new Set()).add(result));
      suspects.set(result.persona, ids.set(id, subjects));
    }
  }
  const flaky = new Map<Set<ConversationResult>, ScenarioResult["flaky"][number]>();
  for (const result of results) {
    const { persona } = result;
    const credited = new Set<Set<ConversationResult>>();
    for (const row of result.checks) {
      const subjects = earns(row) ? suspects.get(persona)?.get(row.id) : undefined;
      if (!subjects) continue;
      for (const subject of row.subject === undefined ? subjects.keys() : [row.subject]) {
        const failed = subjects.get(subject);
        if (!failed || failed.has(result) || credited.has(failed)) continue;
        credited.add(failed);
        const passed = (flaky.get(failed)?.passed ?? 0) + 1;
        flaky.set(failed, { id: row.id, subject, persona, passed, failed: failed.size });
      }
    }
  }
  return [...flaky.values()];
}

export function scenarioVerdict(
  name: string,
  trials: readonly Trial[],
  across: Across,
  rubric: Rubric,
): Verdict {
  const minPassRate = entryOf(rubric.scenarios, name)?.minPassRate ?? rubric.minPassRate;
  const doubts = trials.filter((trial) => !isTelling(trial)).map(({ verdict }) => verdict);
  return worstOf([
    ...doubts,
    across.verdict,
    reaches(passesOf(trials), minPassRate) ? "pass" : "fail",
  ]);
}

/** Every trial bears on the verdict, but only `independent` ones on a rate or an interval. */
export function scenarioResult(
  { scenario: name, kind }: Pick<ConversationResult, "scenario" | "kind">,
  trials: readonly Trial[],
  across: Across,
  isIndependent: (trial: Trial) => boolean,
  rubric: Rubric,
  /** The conversations are no repeats of one another, so none is flaky. */
  unrelated: boolean,
): ScenarioResult {
  const passes = passesOf(trials.filter(isIndependent));
  const independent = trials.every(isIndependent);
  return {
    name,
    kind,
    verdict: scenarioVerdict(name, trials, across, rubric),
    trials: rateOf(passes.passed, passes.total),
    passK: passK(passes),
    score: scoreOf(trials, independent),
    checks: [...checkRates(trials, independent), ...plainRates(across)],
    flaky: unrelated || trials.length < 2 ? [] : flakyChecks(trials),
  };
}
