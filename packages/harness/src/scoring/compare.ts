import { type Comparison, type Run, readRun } from "@doubleblind/core";
import { compareResults, parseRubric } from "@doubleblind/scorers";
import { digest } from "../logs/digest.js";
import { findRun } from "../logs/find.js";
import { warnOfIdleEntries } from "./idle-rubric.js";
import { type RescoreOptions, scoreOptionsOf } from "./rescore.js";
import { scoreRun } from "./score-run.js";

function traitsOf({ settings, plan }: Run): Map<string, string> {
  const { target, voice, seed, models, fallback } = settings;
  const traits = new Map([
    ["target", target.name],
    ["voice", voice],
    ["seed", String(seed)],
    ["fallback", fallback ? "on" : "off"],
    ...Object.entries(models).map(([role, { name }]) => [`${role} model`, name] as const),
  ]);
  // A scenario with a fresh topic in each trial has many entries, and the first stands for it.
  for (const { scenario } of plan.toReversed())
    traits.set(`scenario ${scenario.name}`, `version ${digest(scenario)}`);
  return traits;
}

function differences(before: Run, after: Run): string[] {
  const then = traitsOf(before);
  const now = traitsOf(after);
  return [...new Set([...then.keys(), ...now.keys()])]
    .filter((trait) => then.get(trait) !== now.get(trait))
    .map((trait) => `${trait}: ${then.get(trait) ?? "none"} → ${now.get(trait) ?? "none"}`);
}

/** Pairs two logged runs by scenario and seed. Both are scored under one rubric: by default the later run's. */
export async function compareRuns(
  before: string,
  after: string,
  options: RescoreOptions,
): Promise<Comparison> {
  const { log, checks } = options;
  const then = await readRun(log, (await findRun(log, before)).id);
  const now = await readRun(log, (await findRun(log, after)).id);
  const rubric = parseRubric(options.rubric ?? now.settings.rubric, { checks });
  warnOfIdleEntries(now, options);
  const scoring = { ...scoreOptionsOf(options), rubric };
  return compareResults(
    await scoreRun(log, then.id, scoring),
    await scoreRun(log, now.id, scoring),
    {
      differences: differences(then, now),
    },
  );
}
