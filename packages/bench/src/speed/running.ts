import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Row, type Setup, scaled } from "./figure.js";
import { CLI, measure, medians, program, type Usage } from "./process.js";
import { type MockServer, startServer } from "./server.js";
import { assertAllScored, CONCURRENCY, folderOf, lives, TRIALS, TURNS } from "./workload.js";

async function withServer<T>(
  latencyMs: number,
  work: (server: MockServer) => Promise<T>,
): Promise<T> {
  const server = await startServer(latencyMs);
  try {
    return await work(server);
  } finally {
    await server.close();
  }
}

async function run(conversations: number, server: MockServer, { folder }: Setup): Promise<Usage> {
  const project = await folderOf(lives(conversations / TRIALS), folder);
  const flags = Object.entries({
    target: server.origin,
    "base-url": `${server.origin}/v1`,
    model: "mock",
    trials: TRIALS,
    concurrency: CONCURRENCY,
  }).map(([flag, value]) => `--${flag}=${value}`);
  const usage = await measure([CLI, "run", ".", ...flags], project);
  await assertAllScored(join(project, ".doubleblind/log.db"));
  await rm(project, { recursive: true });

  const asked = server.calls.filter(({ path }) => path.startsWith("/v1/")).length;
  const redrafts = asked - 2 * TURNS * conversations;
  console.error(`  ${server.calls.length} calls, of which ${redrafts} were redrafts`);
  return usage;
}

async function fetchAgain({ origin, calls }: MockServer, { folder }: Setup): Promise<Usage> {
  const tape = join(folder, "calls.json");
  await writeFile(tape, JSON.stringify(calls));
  return measure([program("fetch-calls.js"), origin, tape, String(CONCURRENCY)], folder);
}

const besideFetch = (count: number, latencyMs: number, setup: Setup): Promise<[Usage, Usage]> =>
  medians(setup.repeats, () =>
    withServer(latencyMs, async (server) => [
      await run(count, server, setup),
      await fetchAgain(server, setup),
    ]),
  );

export const cpu: Row = async (setup) => {
  const count = scaled(200, setup);
  const [ours, floor] = await besideFetch(count, 0, setup);
  const work = `${count} conversations`;
  return [
    { work: `${work}: CPU`, unit: "s", measured: ours.cpu, floor: floor.cpu, goal: 1.4 },
    { work: `${work}: peak memory`, unit: "MiB", measured: ours.peak, floor: floor.peak },
  ];
};

export const latency: Row = async (setup) => {
  const count = scaled(200, setup);
  const [ours, floor] = await besideFetch(count, 200, setup);
  const work = `${count} conversations, 200 ms latency`;
  return [
    { work: `${work}: wall time`, unit: "s", measured: ours.wall, floor: floor.wall, goal: 1.1 },
    { work: `${work}: CPU`, unit: "s", measured: ours.cpu, floor: floor.cpu },
  ];
};

export const memory: Row = async (setup) => {
  const perCall = (conversations: number): Promise<Usage> =>
    withServer(0, async (server) => {
      const usage = await run(conversations, server, setup);
      return { ...usage, cpu: usage.cpu / server.calls.length };
    });
  const [many, few] = [scaled(2000, setup), scaled(200, setup)];
  const [large, small] = await medians(setup.repeats, async () => [
    await perCall(many),
    await perCall(few),
  ]);
  return [
    { work: `${many} conversations: peak memory`, unit: "MiB", measured: large.peak, goal: 300 },
    {
      work: `${many} conversations against ${few}: CPU per call`,
      unit: "ms",
      measured: 1000 * large.cpu,
      floor: 1000 * small.cpu,
      goal: 1,
    },
  ];
};
