import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../../../tooling/src/loopback.test-kit.js";
import { gitState } from "./git-state.js";

it("follows a checkout from before its first commit to a detached head", async () => {
  const cwd = scratch();
  const user = [
    "-c",
    "user.name=A",
    "-c",
    "user.email=a@example.com",
    "-c",
    "commit.gpgsign=false",
  ];
  const git = (...args) =>
    execFileSync("git", [...user, ...args], { cwd, encoding: "utf8" }).trim();
  expect(await gitState(cwd)).toBeUndefined();
  git("init", "--quiet", "--initial-branch", "fix/café");
  expect(await gitState(cwd)).toBeUndefined();

  writeFileSync(join(cwd, "prompt.txt"), "Be brief.");
  git("add", ".");
  git("commit", "--quiet", "--message", "Begin");
  const commit = git("rev-parse", "HEAD");
  writeFileSync(join(cwd, "report.html"), "untracked");
  expect(await gitState(cwd)).toEqual({ commit, branch: "fix/café", dirty: false });

  git("checkout", "--quiet", "--detach");
  writeFileSync(join(cwd, "prompt.txt"), "Be thorough.");
  expect(await gitState(cwd)).toEqual({ commit, dirty: true });
});
