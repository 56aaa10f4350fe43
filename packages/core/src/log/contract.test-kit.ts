import { afterEach, describe, expect, it } from "vitest";
import { ConflictError, LogError } from "../errors.js";

export const event = (data = {}) => ({
  type: "thing-happened",
  version: 1,
  at: "2030-01-02T03:04:05.678Z",
  data,
});

const dataOf = async (log, stream, range) =>
  (await log.read(stream, range)).map(({ data }) => data);

/**
 * The tests that every backend of `Log` must pass.
 *
 * `open(store)` connects to the store of that name, which is a lower-case identifier. A name that it
 * has not seen is an empty store; the same name again is a second connection to the same one.
 */
export function describeLog(name, open) {
  describe(`${name} as a log`, () => {
    let stores = 0;
    let connections = [];
    const newStore = () => {
      const store = `store_${++stores}`;
      return async () => {
        const log = await open(store);
        connections.push(log);
        return log;
      };
    };
    const newLog = () => newStore()();
    const close = (log) => {
      connections = connections.filter((other) => other !== log);
      return log.close();
    };
    afterEach(() => Promise.all(connections.map(close)));

    it("numbers a stream's events from 1, and gives back every field", async () => {
      const log = await newLog();
      await log.append("a", 0, [event({ n: 1 }), { ...event({ n: 2 }), version: 3 }]);
      await log.append("a", 2, [event({ n: 3 })]);
      expect(await log.read("a")).toEqual([
        { stream: "a", seq: 1, ...event({ n: 1 }) },
        { stream: "a", seq: 2, ...event({ n: 2 }), version: 3 },
        { stream: "a", seq: 3, ...event({ n: 3 }) },
      ]);
      expect(await log.read("b")).toEqual([]);
    });

    it("orders by sequence, whatever the clock said", async () => {
      const log = await newLog();
      await log.append("a", 0, [event(1), { ...event(2), at: "1999-01-01T00:00:00.000Z" }]);
      expect(await dataOf(log, "a")).toEqual([1, 2]);
    });

    it("keeps any JSON exactly, with its keys in order", async () => {
      const log = await newLog();
      const data = {
        z: "nul \u0000, half a pair \ud83d, 😀, e\u0301, '); DROP TABLE events; --",
        a: [null, true, 0.1, -1e-7, Number.MAX_SAFE_INTEGER, {}],
        long: "x".repeat(1_000_000),
      };
      await log.append("a", 0, [event(data), event(null), event("text"), event([1])]);
      expect(JSON.stringify(await dataOf(log, "a"))).toBe(
        JSON.stringify([data, null, "text", [1]]),
      );
    });

    it("stores the data as it was at the call", async () => {
      const log = await newLog();
      const data = { n: 1 };
      const appended = log.append("a", 0, [event(data)]);
      data.n = 2;
      await appended;
      expect(await dataOf(log, "a")).toEqual([{ n: 1 }]);
    });

    it("reads a range, with both ends included", async () => {
      const log = await newLog();
      await log.append("a", 0, [1, 2, 3, 4].map(event));
      expect(await dataOf(log, "a", { from: 2, to: 3 })).toEqual([2, 3]);
      expect(await dataOf(log, "a", { from: 3 })).toEqual([3, 4]);
      expect(await dataOf(log, "a", { to: 1 })).toEqual([1]);
      expect(await dataOf(log, "a", { from: 5 })).toEqual([]);
    });

    it.each([0, 1, 3])("refuses a writer that expects event %i of 2", async (expected) => {
      const log = await newLog();
      await log.append("a", 0, [event(1), event(2)]);
      await expect(log.append("a", expected, [event(3), event(4)])).rejects.toThrow(ConflictError);
      expect(await dataOf(log, "a")).toEqual([1, 2]);
    });

    it("refuses to start a stream in the middle", async () => {
      const log = await newLog();
      await expect(log.append("a", 1, [event()])).rejects.toThrow(ConflictError);
      expect(await log.streams("")).toEqual([]);
    });

    it("lets exactly one of many racing writers win", async () => {
      const connect = newStore();
      const logs = [await connect(), await connect()];
      const results = await Promise.allSettled(
        [0, 1, 2, 3, 4, 5].map((n) => logs[n % 2].append("a", 0, [event(n), event(n)])),
      );
      const winner = results.findIndex(({ status }) => status === "fulfilled");
      expect(results.filter(({ reason }) => reason instanceof ConflictError)).toHaveLength(5);
      expect(await dataOf(logs[0], "a")).toEqual([winner, winner]);
    });

    it("does not let one append's failure touch those made beside it", async () => {
      const log = await newLog();
      const results = await Promise.allSettled([
        log.append("good", 0, [event(1)]),
        log.append("stale", 7, [event(1)]),
        log.append("unfit", 0, [event(1), event({ n: 1n })]),
        log.append("empty", 0, [event(1), { ...event(), data: undefined }]),
        log.append("also-good", 0, [event(1)]),
      ]);
      const failed = results.map(({ reason }) => reason instanceof LogError);
      expect(failed).toEqual([false, true, true, true, false]);
      expect((await log.streams("")).sort()).toEqual(["also-good", "good"]);
    });

    it("lists streams oldest first, by a prefix that is not a pattern", async () => {
      const log = await newLog();
      for (const stream of ["run/z", "run/a", "RUN/b", "runs", "r%n/c", "r_n/d", "run/😀"]) {
        await log.append(stream, 0, [event()]);
      }
      await log.append("run/z", 1, [event()]);
      expect(await log.streams("run/")).toEqual(["run/z", "run/a", "run/😀"]);
      expect(await log.streams("r%")).toEqual(["r%n/c"]);
      expect(await log.streams("r_")).toEqual(["r_n/d"]);
      expect(await log.streams("")).toHaveLength(7);
    });

    it("shows an append to another connection as soon as it resolves", async () => {
      const connect = newStore();
      const [writer, reader] = [await connect(), await connect()];
      await writer.append("a", 0, [event(1)]);
      expect(await dataOf(reader, "a")).toEqual([1]);
    });

    it("finishes appends under way before it closes, and takes none after", async () => {
      const connect = newStore();
      const log = await connect();
      const appended = log.append("a", 0, [event(1)]);
      await close(log);
      await appended;
      await expect(log.append("a", 1, [event(2)])).rejects.toThrow(LogError);
      expect(await dataOf(await connect(), "a")).toEqual([1]);
    });

    it("gives a lock to one holder at a time", async () => {
      const connect = newStore();
      const [first, second] = [await connect(), await connect()];
      const release = await first.lock("run/1");
      expect(await first.lock("run/1")).toBeUndefined();
      expect(await second.lock("run/1")).toBeUndefined();
      expect(await second.lock("run/2")).toBeTypeOf("function");
      await release();
      expect(await second.lock("run/1")).toBeTypeOf("function");
    });

    it("tells whether a lock is held, and leaves it free", async () => {
      const connect = newStore();
      const [first, second] = [await connect(), await connect()];
      expect(await second.isLocked?.("run/1")).toBe(false);
      const release = await first.lock("run/1");
      expect(await first.isLocked?.("run/1")).toBe(true);
      expect(await second.isLocked?.("run/1")).toBe(true);
      expect(await second.isLocked?.("run/2")).toBe(false);
      await release();
      expect(await second.isLocked?.("run/1")).toBe(false);
      expect(await first.lock("run/1")).toBeTypeOf("function");
    });

    it("does not free the next holder's lock when one is released twice", async () => {
      const connect = newStore();
      const [first, second] = [await connect(), await connect()];
      const release = await first.lock("run/1");
      await release();
      await first.lock("run/1");
      await release();
      expect(await second.lock("run/1")).toBeUndefined();
      await close(first);
      expect(await second.lock("run/1")).toBeTypeOf("function");
    });
  });
}
