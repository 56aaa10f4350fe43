import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { chmod } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { freePort, owner, sql, type ThrowawayServer } from "./server.js";
import { until } from "./until.js";

/** Starts PgBouncer in session mode, for one test, and gives a database's URL through it. */
export async function pooled(server: ThrowawayServer, direct: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "doubleblind-pgbouncer-"));
  const url = Object.assign(new URL(direct), { port: await freePort() });
  await chmod(folder, 0o755);
  writeFileSync(join(folder, "users.txt"), `"tester" "${server.password}"`);
  writeFileSync(
    join(folder, "pgbouncer.ini"),
    `[databases]
* = host=127.0.0.1 port=${server.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${url.port}
unix_socket_dir =
pool_mode = session
auth_type = scram-sha-256
auth_file = users.txt
`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn("pgbouncer", ["pgbouncer.ini"], {
    ...owner(),
    cwd: folder,
    env,
    stdio: "ignore",
  });
  onTestFinished(() => {
    child.kill("SIGKILL");
    rmSync(folder, { recursive: true });
  });
  await until("PgBouncer takes connections", () => sql(url.href, "SELECT").catch(() => false));
  return url.href;
}
