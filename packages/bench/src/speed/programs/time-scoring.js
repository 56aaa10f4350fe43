// Prints the CPU seconds that replaying and scoring each named run takes, start-up aside.
import { openLog } from "@doubleblind/core/sqlite";
import { reportRun } from "@doubleblind/harness";

const [path, ...runs] = process.argv.slice(2);
const log = await openLog(path, { readOnly: true });
const seconds = [];
for (const run of runs) {
  const before = process.cpuUsage();
  await reportRun(run, { log });
  const { user, system } = process.cpuUsage(before);
  seconds.push((user + system) / 1e6);
}
console.log(JSON.stringify(seconds));
