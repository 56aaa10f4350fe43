// A process for tests to race, starve and kill. It takes a task and the log's path.
import { once } from "node:events";
import Database from "better-sqlite3";
import { ConflictError } from "../errors.js";
import { openLog } from "../sqlite.js";

const NOBODY = 65534;
const [task, path] = process.argv.slice(2);
const event = (data) => ({ type: "thing-happened", version: 1, at: "2030-01-01T00:00:00Z", data });
const say = (value) => console.log(JSON.stringify(value));
const outcome = (promise) => promise.catch((error) => `${error.name}: ${error.message}`);

const tasks = {
  /** Holds a lock and appends three events at a time, until it is killed or the disk fills. */
  async write() {
    const log = await openLog(path);
    await log.lock("run/1");
    for (let seq = 0; ; seq += 3) {
      const events = [1, 2, 3].map((n) => event({ n: seq + n, padding: "x".repeat(500) }));
      const failure = await outcome(log.append("a", seq, events));
      if (failure) return say({ failure, acknowledged: seq });
      say(seq + 3);
    }
  },

  /** On a signal, creates the log and tries for each of thirty places in one stream. */
  async race() {
    say("ready");
    await once(process.stdin, "data");
    const log = await openLog(path);
    const won = [];
    for (let seq = 0; seq < 30; seq++) {
      try {
        await log.append("a", seq, [event(process.pid)]);
        won.push(seq + 1);
      } catch (error) {
        if (!(error instanceof ConflictError)) throw error;
      }
    }
    await log.close();
    say(won);
  },

  /** Root may write to anything, so it becomes nobody once the native module is loaded. */
  async unprivileged() {
    new Database(":memory:").close();
    if (process.getuid() === 0) {
      process.setgid(NOBODY);
      process.setuid(NOBODY);
    }
    const reader = await openLog(path, { readOnly: true });
    say({
      events: (await reader.read("a")).length,
      write: await outcome(openLog(path)),
      create: await outcome(openLog(`${path}.new`)),
    });
  },
};

await tasks[task]();
