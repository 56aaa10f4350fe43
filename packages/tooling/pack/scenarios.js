// Lends the scenarios to the package that is being packed, as a tarball cannot reach outside it.
import { cpSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "../workspace.js";

const [original, copy] = [join(ROOT, "scenarios"), resolve("scenarios")];
if (copy === original) throw new Error("Run this in the folder of the package to be packed.");

rmSync(copy, { recursive: true, force: true });
if (process.argv[2] === "add") cpSync(original, copy, { recursive: true });
