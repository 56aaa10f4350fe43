import type { CheckResult, ConversationResult, RunResult } from "@doubleblind/core";
import { type Random, seededRandom } from "@doubleblind/core/internal";
import { runScenario } from "@doubleblind/harness";
import { compareResults, compareVariantResults } from "@doubleblind/scorers";
import { generateLife } from "@doubleblind/topics";

/** What is simulated. */
export interface Setting {
  variants: number;
  scenarios: number;
  trials: number;
  /** How much less likely the last variant is to pass a row. */
  fall?: number;
}

const CHECKS = ["a", "b", "c", "d", "e"];
const ROWS_A_CHECK = 4;
const SKILL = 0.8;
/** The chance that a conversation goes wrong as a whole, so that its rows fail together. */
const COLLAPSE = 0.1;

// A real result, whose conversations are replaced.
const real = await runScenario(generateLife({ seed: 1 }), { target: async () => "Hello." });

function conversationOf(
  random: Random,
  skill: number,
  index: number,
  scenarios: number,
): ConversationResult[] {
  const chance = random.chance(COLLAPSE) ? skill / 4 : skill;
  const checks = CHECKS.flatMap((id) =>
    Array.from(
      { length: ROWS_A_CHECK },
      (_, turn): CheckResult => ({
        id,
        turn,
        weight: 1,
        status: random.chance(chance) ? "pass" : "fail",
      }),
    ),
  );
  const score = {
    passed: checks.filter(({ status }) => status === "pass").length,
    total: checks.length,
  };
  const verdict = score.passed >= 0.7 * score.total ? "pass" : "fail";
  const own = { scenario: `s${index % scenarios}`, seed: index, trial: index, checks, score };
  return real.conversations.map((one) => ({ ...one, ...own, verdict }));
}

function runOf(random: Random, skill: number, { scenarios, trials }: Setting): RunResult {
  const conversations = Array.from({ length: scenarios * trials }, (_, index) =>
    conversationOf(random, skill, index, scenarios),
  ).flat();
  const rows = conversations.flatMap(({ checks }) => checks);
  const checks = CHECKS.map((check) => ({
    id: check,
    passed: rows.filter(({ id, status }) => id === check && status === "pass").length,
    total: rows.length / CHECKS.length,
  }));
  return { ...real, conversations, scenarios: real.scenarios.map((one) => ({ ...one, checks })) };
}

/** In what share of the draws each thing was reported. */
export interface Alarms {
  regression: number;
  /** By any of the same comparisons, made two runs at a time. */
  oneByOne: number;
  /** A check whose interval leaves out 0, in any variant. */
  marked: number;
}

export function simulate(setting: Setting, draws: number): Alarms {
  const { variants, fall = 0 } = setting;
  const random = seededRandom("variants", JSON.stringify(setting));
  const alarms = { regression: 0, oneByOne: 0, marked: 0 };
  for (let draw = 0; draw < draws; draw++) {
    const first = runOf(random, SKILL, setting);
    const others = Array.from({ length: variants - 1 }, (_, index) =>
      runOf(random, index === variants - 2 ? SKILL - fall : SKILL, setting),
    );
    const all = compareVariantResults([first, ...others]);
    const intervals = all.variants.flatMap(({ checks }) =>
      checks.map(({ change }) => change?.interval),
    );
    if (all.verdict === "regression") alarms.regression += 1 / draws;
    if (others.some((run) => compareResults(first, run).verdict === "regression"))
      alarms.oneByOne += 1 / draws;
    if (intervals.some(([low, high] = [0, 0]) => low > 0 || high < 0)) alarms.marked += 1 / draws;
  }
  return alarms;
}
