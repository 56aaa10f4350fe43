import { dirname } from "node:path";
import { InputError } from "@doubleblind/core";
import {
  KINDS,
  parseInput,
  type ScenarioDefinition,
  type ScenarioInput,
  TEST_KINDS,
} from "@doubleblind/core/internal";
import { z } from "zod";
import { gather, shown } from "../file-error.js";
import { findFiles, readFound, whereIn } from "../find-files.js";
import { isMeantAsScenario, isScenarioKind, kindLines, kindOf, wrongKind } from "../kinds.js";
import type { DataFile } from "../yaml/data-file.js";
import { sourcesIn } from "./sources.js";

/** A scenario, or the path of a scenario file or of a folder of them. */
export type ScenarioSource = ScenarioInput | string;

const kindSchema = z.looseObject({ kind: z.enum(TEST_KINDS) });

/** Checks a scenario that is given as an object. Paths in it start from `directory`. */
export async function defineScenario(
  input: unknown,
  directory: string = process.cwd(),
): Promise<ScenarioDefinition> {
  const { kind } = parseInput(kindSchema, input, "scenario");
  return KINDS[kind].define(input, sourcesIn(directory));
}

/** The file that has each scenario name so far. Results are paired by name, so none may repeat. */
export type Names = Map<string, string>;

export async function scenarioIn(file: DataFile, names: Names): Promise<ScenarioDefinition> {
  const kind = kindOf(file);
  if (!isScenarioKind(kind)) throw wrongKind(file, TEST_KINDS);
  const scenario = await file.parse(KINDS[kind].fileSchema, (input) =>
    defineScenario(input, dirname(file.path)),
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
    `No scenario ${whereIn(paths)}. A scenario is a YAML or JSON file with ${kindLines(TEST_KINDS)}; \`doubleblind init\` writes one.`,
  );
}

/** Checks scenarios that are given as objects and as paths alike. */
export async function definitionsOf(
  sources: readonly ScenarioSource[],
): Promise<ScenarioDefinition[]> {
  const paths = sources.filter((source) => typeof source === "string");
  const definitions = paths.length > 0 ? await loadScenarios(paths) : [];
  for (const source of sources) {
    if (typeof source !== "string") definitions.push(await defineScenario(source));
  }
  const names = new Set<string>();
  for (const { name } of definitions) {
    if (names.has(name))
      throw new InputError(`Two scenarios are named "${name}". Rename one of them.`);
    names.add(name);
  }
  if (definitions.length === 0) throw new InputError("There is no scenario to run.");
  return definitions;
}
