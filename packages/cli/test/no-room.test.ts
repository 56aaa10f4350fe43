import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { shipped } from "../../tooling/src/loopback.test-kit.js";
import { project } from "./cli.test-kit.js";

const BIN = fileURLToPath(new URL("../dist/bin.js", import.meta.url));
const RUN = ["run", shipped("korvath.yaml"), "--target", "assessor"];

/** Runs the command where no file may pass so many KiB, which is how a full disk looks. */
function cramped({ cwd }, kib, args, redirect = "") {
  const script = `ulimit -f ${2 * kib}; exec "$@" ${redirect}`;
  return spawnSync("sh", ["-c", script, "sh", process.execPath, BIN, ...args], {
    cwd,
    encoding: "utf8",
  });
}

describe.skipIf(process.platform === "win32")("with no room", () => {
  test("for the log, the run names the cause and the command that finishes it", async () => {
    const app = project();
    const { status, stderr } = cramped(app, 200, RUN);
    expect(status).toBe(3);
    expect(stderr).toMatch(/^error: The log .* full/m);
    const command = /doubleblind (resume .*)/.exec(stderr)[1];
    expect(await app.json(...command.split(" "))).toMatchObject({ verdict: "pass" });
  });

  test("for a report, no half of one is left, and output that was lost is one line", async () => {
    const app = project();
    await app.run(...RUN);
    writeFileSync(join(app.cwd, "old.json"), "{}");
    for (const name of ["new.json", "old.json"]) {
      expect(cramped(app, 40, ["report", "--out", name]).stderr).toContain(`Cannot write ${name}`);
    }
    expect(readdirSync(app.cwd).sort()).toEqual([".doubleblind", "old.json"]);
    expect(readFileSync(join(app.cwd, "old.json"), "utf8")).toBe("{}");

    for (const place of ["cut.json", "/dev/full"].filter((at) => at[0] !== "/" || existsSync(at))) {
      expect(cramped(app, 40, ["report", "--format", "json"], `> ${place}`)).toMatchObject({
        status: 3,
        stderr: expect.stringMatching(/^error: Cannot write to standard output: .*\n$/),
      });
    }

    symlinkSync("old.json", join(app.cwd, "link.json"));
    await app.run("report", "--out", "link.json");
    expect(JSON.parse(readFileSync(join(app.cwd, "old.json"), "utf8")).verdict).toBe("pass");
  });
});

test("more trials than a run can hold are refused by the limit", async () => {
  expect(await project().run(...RUN, "--trials", "10000000", "--dry-run")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("100,000,000 conversations, and the limit is 1,000,000"),
  });
});
