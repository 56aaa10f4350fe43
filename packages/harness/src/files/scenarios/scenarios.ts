import { dirname } from "node:path";
import {
  assessmentFileSchema,
  InputError,
  type MemoryScenario,
  memoryScenarioSchema,
  parseInput,
  parseMemoryScenario,
} from "@doubleblind/core";
import { z } from "zod";
import { gather, shown } from "../file-error.js";
import { findFiles, readFound, whereIn } from "../find-files.js";
import { isMeantAsScenario, isScenarioKind, kindOf, SCENARIO_KINDS, wrongKind } from "../kinds.js";
import type { DataFile } from "../yaml/data-file.js";
import { type AssessmentDefinition, defineAssessment } from "./assessment.js";

/** A scenario that is checked and ready to be planned into a run. */
export type ScenarioDefinition = MemoryScenario | AssessmentDefinition;

const kindSchema = z.looseObject({ kind: z.enum(SCENARIO_KINDS) });

/** Checks a scenario that is given as an object. Paths in it start from `directory`. */
export async function defineScenario(
  input: unknown,
  directory: string = process.cwd(),
): Promise<ScenarioDefinition> {
  const { kind } = parseInput(kindSchema, input, "scenario");
  return kind === "memory" ? parseMemoryScenario(input) : defineAssessment(input, directory);
}

/** The file that has each scenario name so far. Results are paired by name, so none may repeat. */
export type Names = Map<string, string>;

export async function scenarioIn(file: DataFile, names: Names): Promise<ScenarioDefinition> {
  const kind = kindOf(file);
  if (!isScenarioKind(kind)) throw wrongKind(file, SCENARIO_KINDS);
  const scenario = await file.parse(
    kind === "memory" ? memoryScenarioSchema : assessmentFileSchema,
    (input) => defineScenario(input, dirname(file.path)),
  );
  const other = names.get(scenario.name);
  if (other) {
    const cause = `the name "${scenario.name}" is taken by ${shown(other)}. Rename one of them.`;
    throw file.errorAt("name", cause);
  }
  names.set(scenario.name, file.path);
  return scenario;
}

/** Reads scenario files, and every scenario under a folder. The error lists the problems of them all. */
export async function loadScenarios(paths: readonly string[]): Promise<ScenarioDefinition[]> {
  const names: Names = new Map();
  const tasks = (await findFiles(paths)).map((found) => async () => {
    const file = await readFound(found);
    return file && (found.named || isMeantAsScenario(file)) ? [await scenarioIn(file, names)] : [];
  });
  const scenarios = (await gather(tasks)).flat();
  if (scenarios.length > 0) return scenarios;
  throw new InputError(
    `No scenario ${whereIn(paths)}. A scenario is a YAML or JSON file with "kind: memory" or "kind: assessment"; \`doubleblind init\` writes one.`,
  );
}
