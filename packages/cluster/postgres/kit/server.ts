import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import pg from "pg";
import { until } from "./until.js";

const DEBIAN = "/usr/lib/postgresql";

function binaries(): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort().reverse() : [];
  const found = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...versions.map((version) => join(DEBIAN, version, "bin")),
  ].find((folder) => ["initdb", "postgres"].every((name) => existsSync(join(folder, name))));
  if (found) return found;
  throw new Error("PostgreSQL's `initdb` and `postgres` are not on the PATH. Install its server.");
}

/** PostgreSQL refuses to run as root. */
export function owner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "postgres"]));
  return { uid: id("-u"), gid: id("-g") };
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const address = probe.address();
  await once(probe.close(), "close");
  return typeof address === "object" && address ? address.port : 0;
}

/** A PostgreSQL server on loopback, in a folder that goes with it. */
export class ThrowawayServer {
  readonly password = `p@ss/${randomUUID()}`;
  readonly #bin = binaries();
  readonly #folder = mkdtempSync(join(tmpdir(), "doubleblind-postgres-"));
  readonly #as = { ...owner(), cwd: this.#folder };
  #process: ChildProcess | undefined;
  #databases = 0;

  private constructor(
    readonly port: number,
    private readonly fsync: boolean,
  ) {}

  /** Without `fsync` it is quicker, and still survives its own crash, though not the machine's. */
  static async create({ fsync = false } = {}): Promise<ThrowawayServer> {
    const server = new ThrowawayServer(await freePort(), fsync);
    server.#initialise();
    await server.start();
    return server;
  }

  #initialise(): void {
    const { uid, gid } = this.#as;
    const passwordFile = join(this.#folder, "password");
    writeFileSync(passwordFile, this.password);
    if (uid && gid) for (const path of [this.#folder, passwordFile]) chownSync(path, uid, gid);
    const flags = "-D data -U tester -A scram-sha-256 --pwfile password -E UTF8 --no-locale -N";
    execFileSync(join(this.#bin, "initdb"), flags.split(" "), this.#as);
  }

  get pid(): number | undefined {
    return this.#process?.pid;
  }

  urlOf(database: string): string {
    const password = encodeURIComponent(this.password);
    return `postgres://tester:${password}@127.0.0.1:${this.port}/${database}`;
  }

  /** Answers with the URL of an empty database. */
  async newDatabase(settings = ""): Promise<string> {
    const name = `test_${++this.#databases}`;
    await sql(this.urlOf("postgres"), `CREATE DATABASE ${name} ${settings}`);
    return this.urlOf(name);
  }

  async start(): Promise<void> {
    const flags = ["-D", "data", "-h", "127.0.0.1", "-p", String(this.port), "-k", ""];
    if (!this.fsync) flags.push("-F");
    const server = spawn(join(this.#bin, "postgres"), flags, {
      ...this.#as,
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.#process = server;
    let said = "";
    server.stderr.on("data", (chunk) => {
      said = `${said}${chunk}`.slice(-2000);
    });
    await until("PostgreSQL takes connections", () => {
      if (server.exitCode !== null) throw new Error(`PostgreSQL did not start:\n${said}`);
      return sql(this.urlOf("postgres"), "SELECT").catch(() => false);
    });
  }

  /** A `crash` writes no checkpoint, so the next start has to recover. */
  async stop(how: "cleanly" | "crash"): Promise<void> {
    const server = this.#process;
    this.#process = undefined;
    if (server?.kill(how === "crash" ? "SIGQUIT" : "SIGINT")) await once(server, "exit");
  }

  async destroy(): Promise<void> {
    await this.stop("crash");
    rmSync(this.#folder, { recursive: true, force: true });
  }
}

/** Runs a statement as an administrator would. */
export async function sql(url: string, text: string): Promise<pg.QueryResultRow[]> {
  const client = new pg.Client(url).on("error", () => {});
  try {
    await client.connect();
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}
