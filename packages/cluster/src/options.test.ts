import { expect, it } from "vitest";
import { queueDriver, startWorker } from "./index.js";

// Each is refused before anything is connected to.
const url = "postgres:///evals?host=/no/such/folder";

it.each([
  [{ concurrency: 0 }, "Concurrency must be a whole number"],
  [{ concurrency: 1.5 }, "Concurrency must be a whole number"],
  [{ leaseMs: 30 }, "from a second to a day, not 0.03 s"],
  [{ leaseMs: Infinity }, "from a second to a day"],
])("refuses a worker with %o", async (options, complaint) => {
  await expect(startWorker(url, options)).rejects.toThrow(complaint);
});

it("refuses a driver that could not work, before a run is started", () => {
  expect(() => queueDriver("log.db")).toThrow("postgres://USER:PASSWORD@HOST");
  expect(() => queueDriver(url, { rateLimit: 0 })).toThrow("above 0");
  expect(() => queueDriver(url, { targetRateLimit: Number.NaN })).toThrow("above 0");
});
