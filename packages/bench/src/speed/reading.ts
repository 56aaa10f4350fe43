import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Figure, type Row, type Setup, scaled } from "./figure.js";
import { CLI, measure, medians, program, type Usage } from "./process.js";
import { logOf } from "./workload.js";

/** A short process is noisy, and cheap to repeat. */
const SHORT_REPEATS = 5;

const STRICTER = {
  kind: "rubric",
  name: "strict",
  checks: { "confidence-progression": { above: 0.95 }, "change-detection": { weight: 3 } },
  pass: 0.9,
};

const inTurns = (
  { repeats, folder }: Setup,
  ours: readonly string[],
  floor: readonly string[],
): Promise<[Usage, Usage]> =>
  medians(repeats, async () => [await measure(ours, folder), await measure(floor, folder)]);

const often = (setup: Setup): Setup => ({ ...setup, repeats: SHORT_REPEATS * setup.repeats });

const wallTime = (work: string, [ours, floor]: [Usage, Usage], goal: number): Figure => ({
  work: `${work}: wall time`,
  unit: "ms",
  measured: 1000 * ours.wall,
  floor: 1000 * floor.wall,
  goal,
});

export const help: Row = async (setup) => [
  wallTime("`--help`", await inTurns(often(setup), [CLI, "--help"], ["--eval", "0"]), 3),
];

export const rescore: Row = async (setup) => {
  const count = scaled(10_000, setup);
  const log = await logOf(count, setup.folder);
  const rubric = join(setup.folder, "strict.json");
  await writeFile(rubric, JSON.stringify(STRICTER));
  const command = [CLI, "rescore", "--log", log, "--rubric", rubric];
  const reading = [program("read-rows.js"), log];
  const [cold, coldFloor] = await medians(setup.repeats, async () => {
    await rm(`${log}-cache`, { recursive: true, force: true });
    return [await measure(command, setup.folder), await measure(reading, setup.folder)];
  });
  const [warm, floor] = await inTurns(setup, command, reading);
  const work = `rescoring ${count} conversations`;
  return [
    { work: `${work}: CPU`, unit: "s", measured: warm.cpu, floor: floor.cpu, goal: 6 },
    { work: `${work} with no cache: CPU`, unit: "s", measured: cold.cpu, floor: coldFloor.cpu },
    { work: `${work} with no cache: peak memory`, unit: "MiB", measured: cold.peak, goal: 300 },
  ];
};

export const lookup: Row = async (setup) => {
  const count = scaled(10_000, setup);
  const [large, small] = [await logOf(count, setup.folder), await logOf(10, setup.folder)];
  const figures: Figure[] = [];
  for (const command of [["runs"], ["show", "7"]]) {
    const on = (log: string): string[] => [CLI, ...command, "--log", log];
    const work = `\`${command[0]}\` on ${count} conversations against 10`;
    figures.push(wallTime(work, await inTurns(often(setup), on(large), on(small)), 2));
  }
  return figures;
};
