import { join } from "node:path";
import { InputError, type MemoryScenarioInput, parseMemoryScenario } from "@doubleblind/core";
import { messageOf, parseInput } from "@doubleblind/core/internal";
import { fileError } from "../file-error.js";
import { readText } from "../text/read-text.js";
import { refuseExisting, writeNewFiles } from "../write-new-files.js";
import { toYaml } from "../yaml/to-yaml.js";
import { locomoSchema } from "./locomo.js";
import { longMemEvalSchema } from "./longmemeval.js";

/** Each benchmark, with the key that tells its entries from the other's. */
const BENCHMARKS = [
  { entry: "LoCoMo sample", key: "qa", schema: locomoSchema },
  { entry: "LongMemEval question", key: "haystack_sessions", schema: longMemEvalSchema },
];

/** Just under the longest string that Node can hold. */
const MAX_BYTES = 500 * 1024 * 1024;

async function entriesIn(file: string): Promise<unknown[]> {
  const text = await readText(file, { maxBytes: MAX_BYTES });
  try {
    return [JSON.parse(text)].flat();
  } catch (error) {
    throw fileError(file, `is not JSON, as a LoCoMo or LongMemEval file is: ${messageOf(error)}`);
  }
}

function scenariosOf(file: string, entries: readonly unknown[]): MemoryScenarioInput[] {
  const [first] = entries;
  const benchmark = BENCHMARKS.find(({ key }) => first instanceof Object && key in first);
  if (!benchmark) {
    const known = BENCHMARKS.map(({ entry, key }) => `${entry}s (each with "${key}")`);
    throw fileError(file, `is not a list of ${known.join(" or of ")}.`);
  }
  return entries.map((entry, index) => {
    try {
      const scenario = parseInput(benchmark.schema, entry, benchmark.entry);
      parseMemoryScenario(scenario);
      return scenario;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw fileError(file, `entry ${index + 1}: ${error.message}`);
    }
  });
}

/**
 * Writes a memory scenario for each entry of a LoCoMo or LongMemEval file, and gives their paths.
 * It writes all of them or none, and replaces no file.
 */
export async function convertBenchmark(file: string, folder: string): Promise<string[]> {
  const files = new Map<string, MemoryScenarioInput>();
  for (const scenario of scenariosOf(file, await entriesIn(file))) {
    const path = join(folder, `${String(scenario.name).replace(/[^\w.-]+/g, "-")}.yaml`);
    if (files.has(path)) throw fileError(file, `has two entries named "${scenario.name}".`);
    files.set(path, scenario);
  }
  refuseExisting([...files.keys()]);
  return writeNewFiles([...files].map(([path, scenario]) => ({ path, text: toYaml(scenario) })));
}
