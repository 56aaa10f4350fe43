import type { RunResult, Scenario, ScenarioResult } from "@doubleblind/core";
import { assessment } from "./assessment/kind.js";
import type { Presentation } from "./kind.js";
import { memory } from "./memory/kind.js";
import type { Section } from "./section.js";
import { transcript } from "./transcript/kind.js";

const KINDS: { [Kind in Scenario["kind"]]: Presentation<Scenario & { kind: Kind }> } = {
  memory,
  assessment,
  transcript,
};

export const presentationOf = ({ kind }: Pick<Scenario, "kind">): Presentation => KINDS[kind];

/** The sections of the first `most` of these scenarios that have any. */
export function sectionsOf(
  result: RunResult,
  scenarios: readonly ScenarioResult[],
  most: number,
): Section[] {
  const found: Section[][] = [];
  for (const scenario of scenarios) {
    if (found.length === most) break;
    const sections = presentationOf(scenario).sections?.(result, scenario.name) ?? [];
    if (sections.length > 0) found.push(sections);
  }
  return found.flat();
}
