import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { GitState } from "@doubleblind/core";

// Without the first flag, `status` would take the index's lock from under the user's own git.
const STATUS = [
  "--no-optional-locks",
  "status",
  "--porcelain=v2",
  "--branch",
  "--no-ahead-behind",
  "--untracked-files=no",
];

/** The checkout that holds a folder. There is none without git, a repository or a first commit. */
export async function gitState(cwd = process.cwd()): Promise<GitState | undefined> {
  const status = await promisify(execFile)("git", STATUS, {
    cwd,
    timeout: 10_000,
    maxBuffer: Number.POSITIVE_INFINITY,
    windowsHide: true,
  }).then(
    ({ stdout }) => stdout,
    () => "",
  );
  const [, commit] = /^# branch\.oid ([\da-f]+)$/m.exec(status) ?? [];
  const [, branch] = /^# branch\.head (?!\(detached\)$)(.+)$/m.exec(status) ?? [];
  return commit ? { commit, branch, dirty: /^[12u] /m.test(status) } : undefined;
}
