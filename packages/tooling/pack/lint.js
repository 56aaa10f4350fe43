// Runs publint and are-the-types-wrong on the very tarballs that a release would publish.
import { spawnSync } from "node:child_process";
import { entryPoints, publishedPackages } from "../workspace.js";
import { packAll, tarballOf } from "./tarballs.js";

function passes(command, args) {
  const { status, error, stdout, stderr } = spawnSync(command, args, { encoding: "utf8" });
  if (status !== 0) console.error(error?.message ?? stdout + stderr);
  return status === 0;
}

packAll();
for (const workspace of publishedPackages()) {
  const tarball = tarballOf(workspace);
  const results = [passes("publint", ["run", tarball, "--strict"])];
  if (entryPoints(workspace).length > 0) {
    results.push(passes("attw", [tarball, "--profile", "esm-only", "--no-definitely-typed"]));
  }
  const ok = results.every(Boolean);
  console.log(`${ok ? "ok    " : "FAILED"} ${workspace.manifest.name}`);
  if (!ok) process.exitCode = 1;
}
