import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { streamOf } from "@doubleblind/core/internal";
import { openLog } from "@doubleblind/core/sqlite";
import { findRun } from "@doubleblind/harness";
import type { Row } from "./figure.js";
import { CLI, measure, medians, type Usage } from "./process.js";
import { scoringCpu } from "./scoring-cpu.js";
import { assertAllScored, folderOf, lives } from "./workload.js";

/** Each run has as many turns as the others, and lives of its own, so that no cache knows them. */
const RUNS = [
  { label: "warm-up", turns: 300, count: 10, firstSeed: 1 },
  { label: "short", turns: 100, count: 30, firstSeed: 101 },
  { label: "long", turns: 1000, count: 3, firstSeed: 201 },
] as const;
const [, SHORT, LONG] = RUNS;

/** The size of a run's events as JSON, its frozen scenarios included, for each conversation. */
async function kibibytes(path: string, label: string): Promise<number> {
  const log = await openLog(path, { readOnly: true });
  const { id, conversations } = await findRun(log, label);
  let bytes = 0;
  for (const stream of [streamOf.run(id), ...(await log.streams(streamOf.conversation(id)))]) {
    bytes += Buffer.byteLength(JSON.stringify(await log.read(stream)));
  }
  await log.close();
  return bytes / conversations / 1024;
}

export const long: Row = async ({ folder, repeats }) => {
  const log = join(await mkdtemp(join(folder, "log-")), "log.db");
  for (const { label, turns, count, firstSeed } of RUNS) {
    const project = await folderOf(lives(count, turns, firstSeed), folder);
    const flags = ["--target=companion", `--log=${log}`, `--label=${label}`];
    await measure([CLI, "run", ".", ...flags], project);
  }
  await assertAllScored(log);

  const [slow, quick] = await medians(repeats, async (): Promise<[Usage, Usage]> => {
    const { short, long } = await scoringCpu(log, RUNS, folder);
    return [
      { ...long, cpu: long.cpu / LONG.count },
      { ...short, cpu: short.cpu / SHORT.count },
    ];
  });
  const work = `${LONG.turns} turns against ${SHORT.turns}`;
  return [
    {
      work: `${work}: log bytes`,
      unit: "KiB",
      measured: await kibibytes(log, LONG.label),
      floor: await kibibytes(log, SHORT.label),
      goal: 12,
    },
    {
      work: `${work}: scoring CPU`,
      unit: "ms",
      measured: 1000 * slow.cpu,
      floor: 1000 * quick.cpu,
      goal: 12,
    },
  ];
};
