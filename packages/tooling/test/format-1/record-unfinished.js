// How unfinished.db was made: node record-unfinished.js CHECKOUT, with a built checkout of the first
// release. Like log.db, it is never recorded again.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { statelessTarget } from "./stateless-target.js";

const released = (path) => import(pathToFileURL(join(process.argv[2], "packages", path)));
const { openLog } = await released("core/dist/sqlite.js");
const { runScenario } = await released("harness/dist/index.js");

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
if (existsSync(here("unfinished.db"))) throw new Error("It is not to be recorded again.");
const log = await openLog(here("unfinished.db"));

// The memory test stops among its probes, and the assessment in its first student's turns.
for (const [label, maxCalls] of Object.entries({ memory: 8, assessment: 2 })) {
  const options = { log, label, target: statelessTarget(() => {}), concurrency: 1 };
  await runScenario(here(`${label}.yaml`), { ...options, budget: { maxCalls } });
}
await log.close();
rmSync(here("unfinished.db-locks"), { recursive: true, force: true });
