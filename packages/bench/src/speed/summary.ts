import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import type { Target } from "@doubleblind/core";
import { openLog } from "@doubleblind/core/sqlite";
import { runScenario } from "@doubleblind/harness";
import type { Row } from "./figure.js";
import { medians, type Usage } from "./process.js";
import { scoringCpu } from "./scoring-cpu.js";
import { assertAllScored, lives } from "./workload.js";

const RUNS = [
  { label: "warm-up", turns: 100 },
  { label: "short", turns: 250 },
  { label: "long", turns: 1000 },
] as const;
const [, SHORT, LONG] = RUNS;

/** A target whose whole memory is one paragraph, to which it adds every message, retold. */
function summariser(): Target {
  const summaries = new Map<string, string>();
  return {
    async send({ userId, message }) {
      const retold = message.replace(/\bI\b/g, "the user").replace(/\bmy\b/gi, "the user's");
      if (!message.endsWith("?")) summaries.set(userId, `${summaries.get(userId) ?? ""} ${retold}`);
      return { reply: "I don't know." };
    },
    memory: async ({ userId }) => ({
      facts: summaries.has(userId) ? [{ key: "summary", value: summaries.get(userId) ?? "" }] : [],
    }),
  };
}

export const summary: Row = async ({ folder, repeats }) => {
  const path = join(await mkdtemp(join(folder, "log-")), "log.db");
  const log = await openLog(path);
  for (const { label, turns } of RUNS) {
    await runScenario(lives(1, turns, turns), { log, label, target: summariser() });
  }
  await log.close();
  await assertAllScored(path);

  const [slow, quick] = await medians(repeats, async (): Promise<[Usage, Usage]> => {
    const { short, long } = await scoringCpu(path, RUNS, folder);
    return [long, short];
  });
  const work = `one growing summary, ${LONG.turns} turns against ${SHORT.turns}: scoring CPU`;
  return [{ work, unit: "ms", measured: 1000 * slow.cpu, floor: 1000 * quick.cpu, goal: 6 }];
};
