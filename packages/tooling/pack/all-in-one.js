// npm installs only the root of a git URL, so the root is a package too: `doubleblind`. It holds
// every built package, unchanged but for its name: `@doubleblind/core` is `doubleblind/core`.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { publishedPackages, ROOT } from "../workspace.js";

const dist = join(ROOT, "dist");
rmSync(dist, { recursive: true, force: true });

for (const { id, folder } of publishedPackages()) {
  for (const file of readdirSync(join(folder, "dist"), { recursive: true })) {
    if (!/\.(js|js\.map|d\.ts|LICENSE)$/.test(file)) continue;
    const [from, to] = [join(folder, "dist", file), join(dist, id, file)];
    const renamed = readFileSync(from, "utf8").replaceAll('"@doubleblind/', '"doubleblind/');
    mkdirSync(dirname(to), { recursive: true });
    writeFileSync(to, renamed, { mode: statSync(from).mode });
  }
}
