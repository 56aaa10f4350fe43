import type { RunResult, Scenario, ScenarioResult } from "@doubleblind/core";
import { assessment } from "./assessment/kind.js";
import type { Presentation } from "./kind.js";
import { memory } from "./memory/kind.js";
import type { Section } from "./section.js";
import { task } from "./task/kind.js";
import { transcript } from "./transcript/kind.js";
import { tutoring } from "./tutoring/kind.js";

const KINDS: { [Kind in Scenario["kind"]]: Presentation<Scenario & { kind: Kind }> } = {
  memory,
  assessment,
  task,
  tutoring,
  transcript,
};

export const presentationOf = ({ kind }: Pick<Scenario, "kind">): Presentation => KINDS[kind];

/** The sections of the first `most` of these scenarios, or pooled kinds, that have any. */
export function sectionsOf(
  result: RunResult,
  scenarios: readonly ScenarioResult[],
  most: number,
): Section[] {
  const found: Section[][] = [];
  const pooledKinds = new Set<Scenario["kind"]>();
  for (const { kind, name } of scenarios) {
    if (found.length === most) break;
    if (pooledKinds.has(kind)) continue;
    const { sections, pooled } = KINDS[kind];
    if (pooled) pooledKinds.add(kind);
    const names = (): string[] => scenarios.flatMap((one) => (one.kind === kind ? one.name : []));
    const own = pooled?.(result, names()) ?? sections?.(result, name) ?? [];
    if (own.length > 0) found.push(own);
  }
  return found.flat();
}
