import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { ROOT } from "../workspace.js";

/** The environment of somebody's own terminal: no key, and nothing that npm or vitest added. */
function ownEnvironment() {
  const added = /^(OPENAI_|DOUBLEBLIND_|VITEST|NODE_PATH|INIT_CWD|npm_(?!config_))/;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !added.test(name)));
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(ROOT));
  return { ...env, PATH: path.join(delimiter) };
}

function projectAt(cwd, env) {
  const path = (...names) => join(cwd, ...names);

  function write(name, text) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text);
  }

  async function attempt(command, ...args) {
    const child = spawn(command, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
    const text = async (stream) => Buffer.concat(await stream.toArray()).toString();
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { code, stdout, stderr };
  }

  /** Gives what a command prints, and throws unless it succeeds. */
  async function run(...words) {
    const { code, stdout, stderr } = await attempt(...words);
    if (code !== 0) throw new Error(`${words.join(" ")} exited with ${code}:\n${stdout}${stderr}`);
    return stdout;
  }

  const read = (name) => readFileSync(path(name), "utf8");
  const remove = () => rmSync(cwd, { recursive: true, force: true });
  const within = (folder) => projectAt(path(folder), env);
  return { cwd, env, path, write, read, attempt, run, within, remove };
}

/** An empty folder outside the checkout. The caller removes it. */
export const emptyProject = () =>
  projectAt(realpathSync(mkdtempSync(join(tmpdir(), "doubleblind-"))), ownEnvironment());

/** An empty folder with a package.json, as `npm init` leaves it. */
export function npmProject() {
  const project = emptyProject();
  project.write("package.json", '{ "name": "app", "private": true, "type": "module" }');
  return project;
}

/** Commits the checkout as it stands, less what git ignores, to a new repository in a project. */
export async function commitCheckout({ run, path }) {
  await run("git", "init", "--quiet", "--bare", "--initial-branch=main", "checkout.git");
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  const git = ["git", ...identity, `--git-dir=${path("checkout.git")}`, `--work-tree=${ROOT}`];
  await run(...git, "add", "--all");
  await run(...git, "commit", "--quiet", "--no-gpg-sign", "--no-verify", "--message=Checkout");
  return path("checkout.git");
}

/** Type-checks files of a project as strictly as a user might, the packages' own types included. */
export function typeCheck({ run }, ...files) {
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const types = ["--typeRoots", join(ROOT, "node_modules/@types"), "--types", "node"];
  const strict = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2023"];
  return run("node", tsc, ...strict, ...types, ...files);
}
