import { existsSync } from "node:fs";
import { mkdtemp, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createCompanion } from "@doubleblind/companion";
import { listRuns, type MemoryScenario, type Model } from "@doubleblind/core";
import { openLog } from "@doubleblind/core/sqlite";
import { runScenario } from "@doubleblind/harness";
import { generateLife } from "@doubleblind/topics";
import { seedsFrom } from "../script.js";
import { mockCompletion } from "./mock-model.js";

export const TURNS = 10;
export const TRIALS = 10;
export const CONCURRENCY = 50;

export function lives(count: number, messages = TURNS, firstSeed = 1): MemoryScenario[] {
  return seedsFrom(firstSeed, count).map((seed) => generateLife({ seed, messages }));
}

/** Writes scenario files into a new folder under `parent`. */
export async function folderOf(scenarios: MemoryScenario[], parent: string): Promise<string> {
  const folder = await mkdtemp(join(parent, "lives-"));
  for (const scenario of scenarios) {
    await writeFile(join(folder, `${scenario.name}.json`), JSON.stringify(scenario));
  }
  return folder;
}

/** A conversation that broke off costs less than one that was scored, and would flatter a figure. */
export async function assertAllScored(path: string): Promise<void> {
  const log = await openLog(path, { readOnly: true });
  const runs = await listRuns(log).finally(() => log.close());
  for (const { conversations, reported } of runs) {
    const { pass = 0, fail = 0 } = reported?.verdicts ?? {};
    if (pass + fail < conversations) {
      throw new Error(`Only ${pass + fail} of ${conversations} conversations were scored.`);
    }
  }
}

const model: Model = {
  name: "mock",
  complete: async (request) => ({ text: mockCompletion(request), finish: "stop" }),
};

/** A log of one run of the usual workload, made without sockets, and only once for a folder. */
export async function logOf(conversations: number, folder: string): Promise<string> {
  const path = join(folder, `${conversations}-conversations.db`);
  if (existsSync(path)) return path;
  const draft = join(await mkdtemp(join(folder, "log-")), "log.db");
  const log = await openLog(draft);
  const target = createCompanion();
  try {
    const options = { log, target, model, trials: TRIALS, concurrency: CONCURRENCY };
    await runScenario(lives(conversations / TRIALS), options);
    await assertAllScored(draft);
  } finally {
    await target.dispose();
    await log.close();
  }
  await rename(draft, path);
  return path;
}
