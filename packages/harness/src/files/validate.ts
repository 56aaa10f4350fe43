import { basename } from "node:path";
import { everydayMarkers, simulationOf } from "@doubleblind/agents/internal";
import { InputError, parseTopic, SchemaError, type Topic, topicSchema } from "@doubleblind/core";
import {
  type AssessmentDefinition,
  KINDS,
  parseInput,
  type TestKind,
} from "@doubleblind/core/internal";
import { problemsOf, shown } from "./file-error.js";
import { type Found, findFiles, readFound, whereIn } from "./find-files.js";
import {
  FILE_KINDS,
  isMeantAsOurs,
  isScenarioKind,
  type Kind,
  kindOf,
  wrongKind,
} from "./kinds.js";
import { type Names, scenarioIn } from "./scenarios/scenarios.js";
import { loadStudent } from "./scenarios/sources.js";
import { sampleOf } from "./scenarios/topic.js";
import { CONFIG_NAMES, loadConfig } from "./settings/config.js";
import { loadPrices } from "./settings/prices.js";
import { loadRubric, type RubricOptions } from "./settings/rubric.js";
import type { DataFile } from "./yaml/data-file.js";

/** What checking one file found. */
export interface FileReport {
  path: string;
  /** `unknown` where the file could not be read, or does not say. */
  kind: Kind | "prices" | "unknown";
  /** Each is `file:line:column: cause`. A valid file has none. */
  problems: string[];
  /** In the same form: what is allowed, and yet is probably not meant. */
  warnings?: string[];
}

async function refuseGiveaways(topic: Topic): Promise<void> {
  const { findGiveaways } = await import("@doubleblind/topics");
  const giveaways = findGiveaways(topic);
  if (giveaways.length > 0) throw new SchemaError("topic", giveaways);
}

async function checkTopic(file: DataFile, topic: AssessmentDefinition["topic"]): Promise<void> {
  try {
    await ("generate" in topic ? sampleOf(topic) : refuseGiveaways(topic));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw file.errorAt("topic", error.message);
  }
}

/** Gives the warnings on a scenario that has no problem. */
async function checkScenario(file: DataFile, names: Names): Promise<string[]> {
  const scenario = await scenarioIn(file, names);
  if ("topic" in scenario) await checkTopic(file, scenario.topic);
  const warnings = simulationOf(scenario).warnings?.(scenario) ?? [];
  return file.linesFor(KINDS[scenario.kind].fileSchema, warnings);
}

async function checkTopicFile(file: DataFile): Promise<string[]> {
  const topic = await file.parse(topicSchema, async (input) => {
    const parsed = parseTopic(input);
    await refuseGiveaways(parsed);
    return parsed;
  });
  return file.linesFor(topicSchema, everydayMarkers(topic));
}

async function checkTarget(file: DataFile): Promise<void> {
  // Only the shape: opening a target needs its secrets, and runs any module that it names.
  const { targetFileSchema } = await import("@doubleblind/targets");
  await file.parse(targetFileSchema, (input) => parseInput(targetFileSchema, input, "target file"));
}

/** The kind that a file has, or that its name shows where `kind` may be left out. */
function kindFor(file: DataFile): FileReport["kind"] {
  if (file.top.has("kind")) return kindOf(file) ?? "unknown";
  const name = basename(file.path);
  if (CONFIG_NAMES.includes(name)) return "config";
  if (file.top.has("portions")) return "topic";
  return /prices/i.test(name) ? "prices" : "unknown";
}

/**
 * Checks files of every kind, and every such file under a folder. Nothing is called or run, and
 * one bad file does not hide the next.
 */
export async function validateFiles(
  paths: readonly string[],
  options: RubricOptions = {},
): Promise<FileReport[]> {
  const names: Names = new Map();
  const checkers: Record<
    Exclude<FileReport["kind"], TestKind | "topic">,
    (file: DataFile) => Promise<unknown>
  > = {
    student: ({ path }) => loadStudent(path),
    rubric: ({ path }) => loadRubric(path, options),
    target: checkTarget,
    config: ({ path }) => loadConfig(path),
    prices: ({ path }) => loadPrices(path),
    unknown: (file) => Promise.reject(wrongKind(file, FILE_KINDS)),
  };

  async function report(found: Found): Promise<FileReport[]> {
    let kind: FileReport["kind"] = "unknown";
    try {
      const file = await readFound(found);
      if (!file) return [];
      kind = kindFor(file);
      if (kind === "unknown" && !found.named && !isMeantAsOurs(file)) return [];
      let warnings: string[] = [];
      if (isScenarioKind(kind)) warnings = await checkScenario(file, names);
      else if (kind === "topic") warnings = await checkTopicFile(file);
      else await checkers[kind](file);
      return [
        { path: shown(found.path), kind, problems: [], ...(warnings.length > 0 && { warnings }) },
      ];
    } catch (error) {
      return [{ path: shown(found.path), kind, problems: [...problemsOf(error)] }];
    }
  }

  const reports: FileReport[] = [];
  for (const found of await findFiles(paths)) reports.push(...(await report(found)));
  if (reports.length > 0) return reports;
  throw new InputError(`No file of Doubleblind's ${whereIn(paths)}.`);
}
