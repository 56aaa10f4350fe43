import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createCompanion } from "@doubleblind/companion";
import { serveTarget } from "@doubleblind/targets";
import { afterAll, expect, it, onTestFinished } from "vitest";
import manifest from "../../cli/package.json";
import { openPostgresLog } from "../src/index.js";
import { CLI, Command } from "./kit/command.js";
import { countsOf, outcomeOf } from "./kit/outcome.js";
import { ThrowawayServer } from "./kit/server.js";
import { until } from "./kit/until.js";

const server = await ThrowawayServer.create();
const cwd = mkdtempSync(join(tmpdir(), "doubleblind-fleet-"));
afterAll(async () => {
  await server.destroy();
  rmSync(cwd, { recursive: true });
});

const scenario = fileURLToPath(new URL("../../../scenarios/second-thoughts.yaml", import.meta.url));
const target = ["--target", "app.yaml"];
const json = ["--format", "json"];
writeFileSync(
  join(cwd, "app.yaml"),
  `kind: target\nname: app\nadapter: protocol\nurl: \${APP_URL}`,
);

function doubleblind(args, env) {
  const command = new Command(args, { cwd, env });
  onTestFinished(() => command.signal("SIGKILL"));
  return command;
}

async function resultOf(command) {
  expect(await command.exited, command.stderr).toBeLessThan(2);
  return JSON.parse(command.stdout);
}

/**
 * One companion with a door for each process, which finds it in its own environment. A message that
 * `holds` picks takes effect, but is not answered until `release`.
 */
function system() {
  const companion = createCompanion();
  const app = {
    holds: () => false,
    held: [],
    heard: [],
    release() {
      app.holds = () => false;
      for (const { answer } of app.held.splice(0)) answer();
    },
    async door(name) {
      const send = async (request) => {
        const message = { door: name, key: request.idempotencyKey, userId: request.userId };
        const reply = await companion.send(request);
        app.heard.push(message);
        if (app.holds(message))
          await new Promise((answer) => app.held.push({ ...message, answer }));
        return reply;
      };
      const { url, close } = await serveTarget({ ...companion, send });
      onTestFinished(close);
      return { APP_URL: url };
    },
  };
  return app;
}

it("ends every conversation once, as one machine would, whatever fails", async () => {
  const app = system();
  const url = await server.newDatabase();
  const suite = ["run", scenario, "--trials", "12", ...target, ...json];
  const hire = async (name, concurrency) => {
    const flags = ["--log", url, "--lease", "3", "--concurrency", concurrency, ...target];
    return doubleblind(["worker", ...flags], await app.door(name));
  };
  const workers = [await hire("killed", "3"), await hire("paused", "3"), await hire("sound", "6")];
  const [killed, paused, sound] = workers;
  for (const worker of workers) await worker.says("Waiting for conversations");

  // Every conversation gets as far as its third message, whose answer is kept back.
  app.holds = ({ userId }) => app.heard.filter((other) => other.userId === userId).length >= 3;
  const driver = doubleblind([...suite, "--log", url, "--queue"], await app.door("driver"));
  const heldAt = (door) => app.held.filter((message) => message.door === door);
  const users = () => new Set(app.held.map(({ userId }) => userId));
  await until("all twelve are in mid-message", () => users().size === 12);

  killed.signal("SIGKILL");
  paused.signal("SIGSTOP");
  const ours = new Set(heldAt("sound").map(({ key }) => key));
  const orphans = new Set(app.held.map(({ key }) => key).filter((key) => !ours.has(key)));
  expect(orphans.size).toBe(6);
  app.release();

  // Their leases run out, and the sound worker sends their messages again under the same keys.
  app.holds = ({ key }) => orphans.has(key);
  await until("the orphans are taken over", () => heldAt("sound").length === orphans.size);

  // The paused worker wakes with answers to log, as does their new owner, and the database is down.
  await server.stop("crash");
  paused.signal("SIGCONT");
  app.release();
  await sound.says("warning: The queue");
  await server.start();
  await paused.says("another worker has it");

  const result = await resultOf(driver);
  const keys = new Set(app.heard.map(({ key }) => key));
  expect(app.heard.filter(({ door }) => door === "driver")).toEqual([]);

  const log = await openPostgresLog(url);
  onTestFinished(() => log.close());
  expect(await countsOf(log, result, "conversation.ended")).toEqual(Array(12).fill(1));
  expect(await countsOf(log, result, "attempt.started")).toEqual(Array(12).fill(1));
  const resumed = await countsOf(log, result, "conversation.resumed");
  expect(resumed.filter(Boolean).length).toBeGreaterThanOrEqual(6);

  const single = system();
  const alone = await resultOf(doubleblind([...suite, "--log", "one.db"], await single.door("")));
  expect(outcomeOf(result)).toEqual(outcomeOf(alone));
  expect(keys.size).toBe(single.heard.length);

  // The run goes home to a laptop.
  expect(await doubleblind(["copy", "--log", url, "--to", "laptop.db"]).exited).toBe(0);
  const rescored = await resultOf(doubleblind(["rescore", "--log", "laptop.db", ...json]));
  expect(rescored.conversations).toEqual(result.conversations);

  for (const worker of [paused, sound]) {
    worker.signal("SIGTERM");
    expect(await worker.exited).toBe(0);
  }
  for (const { stdout, stderr } of [...workers, driver]) {
    expect(stdout + stderr).not.toContain(server.password.slice(-12));
  }
});

it("resumes after Ctrl-C, and after its driver is killed", async () => {
  const app = system();
  const url = await server.newDatabase();
  const env = await app.door("");
  const common = ["--log", url, ...target];
  doubleblind(["worker", "--concurrency", "2", ...common], env);
  const queued = (...args) => doubleblind([...args, "--queue", ...common, ...json], env);

  app.holds = () => true;
  const first = queued("run", scenario, "--trials", "4");
  await until("two are in mid-message", () => app.held.length === 2);
  first.signal("SIGINT");
  expect(await first.exited).toBe(130);
  expect(first.stderr).toMatch(/doubleblind resume \w+ --log URL .*--queue/);

  const second = queued("resume");
  await until("two more are in mid-message", () => app.held.length === 4);
  const rival = queued("resume");
  expect(await rival.exited).toBe(2);
  expect(rival.stderr).toContain("being driven by another process");
  second.signal("SIGKILL");
  await second.exited;

  const third = queued("resume");
  app.release();
  const result = await resultOf(third);
  const log = await openPostgresLog(url);
  onTestFinished(() => log.close());
  expect(await countsOf(log, result, "conversation.ended")).toEqual([1, 1, 1, 1]);
});

it.each([
  [["worker"], "A worker needs a log that machines can share"],
  [["run", scenario, "--target", "companion", "--queue"], "--queue needs a log"],
  [["runs", "--log", "mysql://me:hunter2@127.0.0.1/db"], "A log is a file, or a postgres:// URL"],
])("refuses %j", async (args, complaint) => {
  const command = doubleblind(args);
  expect(await command.exited).toBe(2);
  expect(command.stderr).toContain(complaint);
  expect(command.stderr).not.toContain("hunter2");
});

it("says how to install this package, where it is missing", async () => {
  const cli = join(cwd, "plain");
  for (const part of ["dist", "package.json"]) {
    cpSync(join(CLI, part), join(cli, part), { recursive: true });
  }
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(cli, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(CLI, "node_modules", name)), link);
  }
  const command = new Command(["runs", "--log", server.urlOf("postgres")], { cwd, cli });
  expect(await command.exited).toBe(2);
  expect(command.stderr).toContain("npm install @doubleblind/cluster");
});
