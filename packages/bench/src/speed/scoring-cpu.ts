import { z } from "zod";
import { measure, program, type Usage } from "./process.js";

/** The CPU to replay and score a log's short and long runs, start-up aside. The first run warms up. */
export async function scoringCpu(
  log: string,
  runs: readonly { label: string }[],
  folder: string,
): Promise<{ short: Usage; long: Usage }> {
  const labels = runs.map(({ label }) => label);
  const usage = await measure([program("time-scoring.js"), log, ...labels], folder);
  const [, short, long] = z
    .tuple([z.number(), z.number(), z.number()])
    .parse(JSON.parse(usage.output));
  return { short: { ...usage, cpu: short }, long: { ...usage, cpu: long } };
}
