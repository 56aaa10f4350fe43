// npm installs only the root of a git URL, so the root is a package too: `doubleblind`. It holds
// every built package, unchanged but for its name: `@doubleblind/core` is `doubleblind/core`.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { publishedPackages, ROOT } from "../workspace.js";

const RENAMES = [
  // The cluster's code comes along. What stays optional is its drivers.
  ["npm install @doubleblind/cluster", "npm install pg@8 bullmq@6"],
  ["'@doubleblind/cluster'", "'pg'"],
  ['"@doubleblind/', '"doubleblind/'],
];

const dist = join(ROOT, "dist");
rmSync(dist, { recursive: true, force: true });

for (const { id, folder } of publishedPackages()) {
  for (const file of readdirSync(join(folder, "dist"), { recursive: true })) {
    if (!/\.(js|d\.ts)$/.test(file)) continue;
    const [from, to] = [join(folder, "dist", file), join(dist, id, file)];
    const renamed = RENAMES.reduce(
      (text, [before, after]) => text.replaceAll(before, after),
      readFileSync(from, "utf8"),
    );
    mkdirSync(dirname(to), { recursive: true });
    writeFileSync(to, renamed, { mode: statSync(from).mode });
  }
}
