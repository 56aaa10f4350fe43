// Changesets leaves the root alone, but a git install shows its version.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readManifest } from "../workspace.js";

const { version } = readManifest(join(ROOT, "packages/cli"));
const manifest = { ...readManifest(ROOT), version };
writeFileSync(join(ROOT, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
