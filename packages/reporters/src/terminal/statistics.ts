import type { RunResult, ScenarioResult } from "@doubleblind/core";
import { verdictWord } from "../digest/reasons.js";
import { blameTallies, checkTallies, worstFirst } from "../digest/tally.js";
import { figure, money, percent, points, range } from "../text/figures.js";
import { checkName, joined, simulatorSummary } from "../text/wording.js";
import { dim, mark, type Sheet } from "./sheet.js";

const MOST_SCENARIOS = 20;
const MOST_FLAKY = 10;

function passK({ passK: chances }: ScenarioResult): string {
  const ks = [...new Set([2, 5, chances.length])].filter((k) => k > 1 && k <= chances.length);
  return ks.map((k) => `pass^${k} ${percent(chances[k - 1] ?? 0)}`).join(", ");
}

export function writeScenarios(sheet: Sheet, { scenarios, conversations }: RunResult): void {
  sheet.heading("Scenarios");
  sheet.table([
    ["", "Scenario", "Score", "Trials passed", "95% interval", ""].map(dim),
    ...worstFirst(scenarios)
      .slice(0, MOST_SCENARIOS)
      .map((scenario) => [
        mark(
          scenario.verdict,
          verdictWord(
            scenario.verdict,
            conversations.filter((one) => one.scenario === scenario.name),
          ),
        ),
        scenario.name,
        scenario.score ? percent(scenario.score.mean) : "",
        points(scenario.trials),
        range(scenario.trials.interval),
        passK(scenario),
      ]),
  ]);
  sheet.more(scenarios.length, MOST_SCENARIOS);

  const flaky = scenarios.flatMap(({ name, flaky }) => flaky.map((row) => ({ name, ...row })));
  if (flaky.length === 0) return;
  sheet.heading("Flaky checks");
  sheet.table(
    flaky
      .slice(0, MOST_FLAKY)
      .map((row) => [
        `failed ${row.failed} of ${row.passed + row.failed}`,
        joined([row.name, row.persona, checkName(row)]),
      ]),
  );
  sheet.more(flaky.length, MOST_FLAKY);
}

/** Stands in for the rows of a run that has too many to print. */
export function writeTallies(sheet: Sheet, { conversations }: RunResult): void {
  const tallies = checkTallies(conversations);
  if (tallies.length === 0) return;
  sheet.heading("Checks, weakest first");
  sheet.table(tallies.map((tally) => [tally.id, points(tally)]));
  const blames = blameTallies(conversations).map(({ blame, count }) => `${figure(count)} ${blame}`);
  sheet.blank();
  if (blames.length > 0) sheet.text(`Misses by blame: ${blames.join(", ")}`);
}

export function writeActivity(sheet: Sheet, { summary: { simulator, spend } }: RunResult): void {
  sheet.heading("Simulator and cost");
  sheet.text(`Simulator: ${simulatorSummary(simulator)}`);
  const guards = Object.entries(simulator.objections).map(([id, count]) => `${id} ${count}`);
  if (guards.length > 0) sheet.text(`Drafts stopped, by guard: ${guards.join(", ")}`);
  if (spend.length === 0) return;
  sheet.blank();
  sheet.table([
    ["Role", "Model", "Calls", "Tokens in", "Tokens out", "Cost"].map(dim),
    ...spend.map(({ role, model, calls, usage, cost }) => [
      role,
      model ?? "–",
      figure(calls),
      usage ? figure(usage.input) : "–",
      usage ? figure(usage.output) : "–",
      cost === undefined ? "–" : money(cost),
    ]),
  ]);
}
