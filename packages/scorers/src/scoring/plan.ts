import type { Conversation } from "@doubleblind/core";
import type { Ask } from "@doubleblind/questions";
import type { Round } from "@doubleblind/questions/internal";
import { builtInChecks, listsCheck } from "../built-in.js";
import type { Check, CheckInput, Finding, ScenarioKind } from "../check.js";
import { judgeRows } from "../judges/judge-check.js";
import { scoringOf } from "../kinds.js";
import { entryOf } from "../rubric/fields.js";
import type { Rubric } from "../rubric/schema.js";
import type { CheckSettings, Stakes } from "../rubric/settings.js";
import { isStaged } from "../staged-check.js";
import { ruleCheck } from "../transcript/rule.js";
import { runCustom } from "./custom.js";

/** A check, a rule or a judge, bound to its settings. */
export interface Step {
  id: string;
  appliesTo(kind: ScenarioKind): boolean;
  stakes: Stakes;
  /** What `weight: auto` means, where the check has its own idea. */
  autoWeight?: Check["weight"];
  /** Equal for steps that find the same in the same input, whatever their stakes. */
  identity?: string;
  run(input: CheckInput, ask: Ask, round: Round): Finding[];
  /** Holds what `run` found to the rubric's thresholds. */
  hold?(input: CheckInput, found: Finding[]): Finding[];
}

/** For rules, judges and custom checks, which name one kind or apply to all. */
const only =
  (named: ScenarioKind | undefined) =>
  (kind: ScenarioKind): boolean =>
    (named ?? kind) === kind;

function workOf(check: Check, settings: CheckSettings): Pick<Step, "identity" | "run" | "hold"> {
  if (isStaged(check)) {
    const { measure, hold } = check.stages;
    return { identity: check.id, run: measure, hold: (input, rows) => hold(input, rows, settings) };
  }
  const options = Object.keys(check.options ?? {}).map((name) => settings[name]);
  return {
    identity: JSON.stringify([check.id, options]),
    run: (input, ask) => check.run(input, settings, ask),
  };
}

const fixedSteps = new WeakMap<Rubric, Step[]>();

function fixedStepsOf(rubric: Rubric): Step[] {
  const checks = builtInChecks.flatMap((check): Step[] => {
    const { id, weight } = check;
    const stakes = rubric.checks[id];
    if (!stakes) return [];
    const appliesTo = (kind: ScenarioKind): boolean => listsCheck(kind, id);
    return [{ id, appliesTo, stakes, autoWeight: weight, ...workOf(check, stakes) }];
  });
  const rules = Object.entries(rubric.rules).map(([id, rule]): Step => {
    const check = ruleCheck(id, rule);
    return { id, appliesTo: only(rule.kind), stakes: rule, run: (input) => check.run(input) };
  });
  const judges = Object.entries(rubric.judges).map(
    ([id, judge]): Step => ({
      id,
      appliesTo: only(judge.kind),
      stakes: judge,
      run: (input, _ask, round) => judgeRows(judge, input, round),
    }),
  );
  return [...checks, ...rules, ...judges];
}

function customSteps(rubric: Rubric, checks: readonly Check[]): Step[] {
  return Object.entries(rubric.checks)
    .filter(([, settings]) => settings.custom)
    .map(([id, stakes]) => {
      const check = checks.find((one) => one.id === id);
      const run = (input: CheckInput, ask: Ask): Finding[] => runCustom(check, input, stakes, ask);
      return { id, appliesTo: only(stakes.kind), stakes, autoWeight: check?.weight, run };
    });
}

/** Everything that a parsed rubric runs, in the order of the report. */
export function stepsOf(rubric: Rubric, checks: readonly Check[]): Step[] {
  const fixed = fixedSteps.get(rubric) ?? fixedStepsOf(rubric);
  fixedSteps.set(rubric, fixed);
  return fixed.concat(customSteps(rubric, checks));
}

/** A check's stakes in one scenario. */
export function stakesIn(rubric: Rubric, scenario: string, id: string, usual: Stakes): Stakes {
  const overrides = entryOf(rubric.scenarios, scenario)?.checks;
  return overrides ? { ...usual, ...entryOf(overrides, id) } : usual;
}

export function weightOf({ autoWeight }: Step, { weight }: Stakes, of: Conversation): number {
  if (weight !== "auto") return weight;
  if (typeof autoWeight === "function") return autoWeight(of);
  return autoWeight ?? scoringOf(of.scenario).weight;
}
