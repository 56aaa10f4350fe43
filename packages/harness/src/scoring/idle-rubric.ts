import type { Run, Scenario } from "@doubleblind/core";
import { suggest } from "@doubleblind/core/internal";
import { parseRubric } from "@doubleblind/scorers";
import { scoringOf } from "@doubleblind/scorers/internal";
import type { ScoreOptions } from "./score-run.js";

const MOST_WARNINGS = 5;

const acceptKeysOf = (scenario: Scenario): string[] =>
  scoringOf(scenario).acceptKeys?.(scenario) ?? [];

/** Warns of a rubric's entries that match nothing in a run. No error: a rubric may serve several suites. */
export function warnOfIdleEntries(
  { plan, settings }: Run,
  { rubric, checks, onWarning }: Pick<ScoreOptions, "rubric" | "checks" | "onWarning">,
): void {
  // A fork holds one conversation of a suite.
  if (!rubric || !onWarning || settings.origin?.kind === "fork") return;
  const { accept, scenarios } = parseRubric(rubric, { checks });
  const idle = (
    section: string,
    entries: object,
    what: string,
    namesOf: (scenario: Scenario) => string[],
  ): string[] => {
    const written = Object.keys(entries);
    if (written.length === 0) return [];
    const known = new Set(plan.flatMap(({ scenario }) => namesOf(scenario)));
    return written
      .filter((name) => !known.has(name))
      .map(
        (name) =>
          `The rubric's ${section} has "${name}", which is no ${what} of this run.${suggest(name, [...known])}`,
      );
  };
  const warnings = [
    ...idle("`accept`", accept, "fact or criterion", acceptKeysOf),
    ...idle("`scenarios`", scenarios, "scenario", ({ name }) => [name]),
  ];
  for (const warning of warnings.slice(0, MOST_WARNINGS)) onWarning(warning);
  const rest = warnings.length - MOST_WARNINGS;
  if (rest > 0) onWarning(`The rubric has ${rest} more like these.`);
}
