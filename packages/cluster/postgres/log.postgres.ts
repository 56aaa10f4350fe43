import { once } from "node:events";
import { connect, createServer } from "node:net";
import { inspect } from "node:util";
import { LogError } from "@doubleblind/core";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { describeLog, event } from "../../core/src/log/contract.test-kit.js";
import { openPostgresLog } from "../src/index.js";
import { sql, ThrowawayServer } from "./kit/server.js";
import { until } from "./kit/until.js";

const server = await ThrowawayServer.create();
afterAll(() => server.destroy());

const stores = new Map();
describeLog("PostgreSQL", async (store) => {
  if (!stores.has(store)) stores.set(store, await server.newDatabase());
  return openPostgresLog(stores.get(store));
});

async function open(url, options) {
  const log = await openPostgresLog(url, options);
  onTestFinished(() => log.close());
  return log;
}

describe("the tables", () => {
  it("refuse to change or lose an event", async () => {
    const url = await server.newDatabase();
    const log = await open(url);
    await log.append("a", 0, [event(1)]);
    for (const change of ["UPDATE % SET data = '2'", "DELETE FROM %", "TRUNCATE %"]) {
      await expect(sql(url, change.replace("%", "doubleblind.events"))).rejects.toThrow(
        "append-only",
      );
    }
    expect(await log.read("a")).toMatchObject([{ data: 1 }]);
  });

  it("are created once by many who arrive together", async () => {
    const url = await server.newDatabase();
    await Promise.all([1, 2, 3, 4, 5].map(() => open(url)));
    expect(await sql(url, "TABLE doubleblind.log_format")).toEqual([{ version: 1 }]);
  });

  it("are refused in a newer format, or if they are another program's", async () => {
    const url = await server.newDatabase();
    await open(url);
    await sql(url, "UPDATE doubleblind.log_format SET version = 99");
    await expect(open(url)).rejects.toThrow("format 99, from a newer release");
    await sql(url, "DROP TABLE doubleblind.log_format");
    await expect(open(url)).rejects.toThrow("another program's");
  });

  it("are not created in an encoding that would lose text", async () => {
    const url = await server.newDatabase("ENCODING LATIN1 TEMPLATE template0");
    await expect(open(url)).rejects.toThrow("is in LATIN1");
  });

  it("are neither created nor changed by a reader", async () => {
    const url = await server.newDatabase();
    await expect(open(url, { readOnly: true })).rejects.toThrow("There is no log at");
    await open(url);
    const reader = await open(url, { readOnly: true });
    await expect(reader.append("a", 0, [event()])).rejects.toThrow("only for reading");
  });
});

describe("a server that goes away", () => {
  it.each(["cleanly", "crash"])("is waited for, and the lock taken again (%s)", async (how) => {
    const url = await server.newDatabase();
    const log = await open(url);
    await log.append("a", 0, [event(1)]);
    const release = await log.lock("run");

    await server.stop(how);
    const appended = log.append("a", 1, [event(2)]);
    await server.start();
    await appended;
    expect(await log.read("a")).toMatchObject([{ data: 1 }, { data: 2 }]);

    const locks = () => sql(url, "SELECT FROM pg_locks WHERE locktype = 'advisory'");
    await until("the lock is held again", async () => (await locks()).length === 1);
    const rival = await open(url);
    expect(await rival.lock("run")).toBeUndefined();
    await release();
    expect(await rival.lock("run")).toBeTypeOf("function");
  });

  it("does not turn a commit whose answer was lost into a conflict or a copy", async () => {
    let lose = false;
    const relay = createServer((client) => {
      const upstream = connect(server.port, "127.0.0.1").on("error", () => client.destroy());
      client.on("error", () => upstream.destroy()).pipe(upstream);
      upstream.on("end", () => client.end());
      upstream.on("data", (answer) => {
        if (!(lose && answer.includes("INSERT 0 2"))) return client.write(answer);
        lose = false;
        client.destroy();
        upstream.end();
      });
    }).listen(0, "127.0.0.1");
    await once(relay, "listening");
    onTestFinished(() => void relay.close());

    const url = new URL(await server.newDatabase());
    url.port = relay.address().port;
    const log = await open(url.href);
    lose = true;
    await log.append("a", 0, [event(1), event(2)]);
    expect(lose).toBe(false);
    expect(await log.read("a")).toHaveLength(2);
  });
});

it("says why it cannot connect, and never with the password", async () => {
  const url = await server.newDatabase();
  const impatient = await open(url, { patienceMs: 0 });
  const failure = (work) => work.catch((error) => error);
  const failures = [
    [await failure(open(url.replace("@127", "x@127"))), "refused the user or the password"],
    [await failure(open(server.urlOf("absent"))), "does not exist"],
  ];
  await server.stop("cleanly");
  failures.push([await failure(open(url)), "refused the connection"]);
  failures.push([await failure(impatient.read("a")), `127.0.0.1:${server.port}/test_`]);
  await server.start();

  for (const [error, cause] of failures) {
    expect(error).toBeInstanceOf(LogError);
    expect(error.message).toContain(cause);
    expect(inspect(error, { depth: null })).not.toContain(server.password.slice(-12));
  }
});
