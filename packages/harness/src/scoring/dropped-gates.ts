import { InputError, type RunHeader } from "@doubleblind/core";
import { rubricOf } from "@doubleblind/core/internal";
import { parseRubric, type Rubric } from "@doubleblind/scorers";
import type { RunControls } from "../runs/options.js";
import { missingChecks } from "./missing-checks.js";

type Entries = Record<string, Pick<Rubric["checks"][string], "enabled" | "gate">>;

const entriesOf = ({ checks, rules, judges }: Rubric): Entries => ({
  ...checks,
  ...rules,
  ...judges,
});

/** The user's own gates, in how a run is reported, that another rubric does not so much as name. */
function droppedGates(run: RunHeader, rubric: Rubric): { id: string; custom: boolean }[] {
  const had = parseRubric(rubricOf(run));
  const named = entriesOf(rubric);
  const gatedSomewhere = (id: string): boolean =>
    Object.values(had.scenarios).some(({ checks }) => checks[id]?.gate);
  return Object.entries(entriesOf(had))
    .filter(([id]) => !Object.hasOwn(named, id))
    .filter(([id, { enabled, gate }]) => enabled && (gate || gatedSomewhere(id)))
    .map(([id]) => ({ id, custom: Object.hasOwn(had.checks, id) }));
}

export function warnOfDroppedGates(
  run: RunHeader,
  rubric: Rubric,
  { onWarning }: Pick<RunControls, "onWarning">,
): void {
  for (const { id, custom } of onWarning ? droppedGates(run, rubric) : []) {
    const cure = custom ? "name its module with --checks" : "copy it into the rubric";
    onWarning?.(
      `Run ${run.id} has the gate "${id}", which the rubric "${rubric.name}" leaves out. To keep it, ${cure}.`,
    );
  }
}

/** A forgotten flag must not change how a run is listed. */
export function requireCustomChecks(
  run: RunHeader,
  rubric: Rubric,
  { checks }: Pick<RunControls, "checks">,
): void {
  const dropped = droppedGates(run, rubric).flatMap(({ id, custom }) => (custom ? id : []));
  const [id] = [...dropped, ...missingChecks(rubric, checks)];
  if (id === undefined) return;
  throw new InputError(
    `Run ${run.id} was not saved, since it would lack the custom check "${id}". Name its module with --checks, or turn it off in the rubric: \`checks: { ${id}: { custom: true, enabled: false } }\`.`,
  );
}
