// Preloaded into every measured process, to say on descriptor 3 what it used.
const { existsSync, readFileSync, writeSync } = require("node:fs");

const STATUS = "/proc/self/status";

process.on("exit", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  // On Linux, maxRSS starts at the size of the parent.
  const own = existsSync(STATUS) && /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, "utf8"))?.[1];
  const cpu = (userCPUTime + systemCPUTime) / 1e6;
  writeSync(3, JSON.stringify({ cpu, peak: Number(own || maxRSS) / 1024 }));
});
