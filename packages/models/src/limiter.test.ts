import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createLimiter } from "./limiter.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function timesOf(limiter, meanwhile = async () => {}) {
  const start = performance.now();
  const times = Promise.all(
    [1, 2, 3].map(() => limiter.acquire().then(() => performance.now() - start)),
  );
  await meanwhile();
  await vi.runAllTimersAsync();
  return times;
}

test("spaces requests evenly", async () => {
  expect(await timesOf(createLimiter({ requestsPerMinute: 60 }))).toEqual([0, 1000, 2000]);
  expect(await timesOf(createLimiter())).toEqual([0, 0, 0]);
});

test("a pause holds back those already waiting, and they stay spaced", async () => {
  const limiter = createLimiter({ requestsPerMinute: 60 });
  const pause = () => vi.advanceTimersByTimeAsync(500).then(() => limiter.pause(5000));
  expect(await timesOf(limiter, pause)).toEqual([0, 5500, 6500]);
});

test("refuses a rate that lets nothing through", () => {
  expect(() => createLimiter({ requestsPerMinute: 0 })).toThrow(/above 0/);
});
