import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { generateLife } from "@doubleblind/topics";
import type { Row } from "./figure.js";
import { CLI, measure, medians, type Usage } from "./process.js";
import { assertAllScored, folderOf } from "./workload.js";

const MESSAGES = 1000;

export const dated: Row = async ({ folder, repeats }) => {
  const run = async (days?: number): Promise<Usage> => {
    const project = await folderOf([generateLife({ seed: 1, messages: MESSAGES, days })], folder);
    const log = join(await mkdtemp(join(folder, "log-")), "log.db");
    const usage = await measure([CLI, "run", ".", "--target=companion", `--log=${log}`], project);
    await assertAllScored(log);
    return usage;
  };
  const [withDates, without] = await medians(repeats, async () => [await run(365), await run()]);
  const work = `${MESSAGES} turns, dated against undated: CPU`;
  return [{ work, unit: "s", measured: withDates.cpu, floor: without.cpu, goal: 2 }];
};
