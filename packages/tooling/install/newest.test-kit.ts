import { mkdirSync, symlinkSync } from "node:fs";
import { delimiter } from "node:path";

/** The newest Node and npm that the docs name. Both come from the npm registry. */
export const NEWEST = { node: "26.15.1", npm: "12.2.3" };

const isAppleSilicon = process.platform === "darwin" && process.arch === "arm64";
const NODE = `node-${isAppleSilicon ? "bin-" : ""}${process.platform}-${process.arch}`;

/** Installs them in `host`, and makes them the ones that `project` runs. */
export async function useNewest(project, host) {
  host.write("package.json", "{}");
  const packages = [`${NODE}@${NEWEST.node}`, `npm@${NEWEST.npm}`];
  await host.run("npm", "install", "--prefer-offline", "--ignore-scripts", ...packages);
  mkdirSync(host.path("bin"));
  const programs = {
    node: `${NODE}/bin/node`,
    npm: "npm/bin/npm-cli.js",
    npx: "npm/bin/npx-cli.js",
  };
  for (const [name, file] of Object.entries(programs)) {
    symlinkSync(host.path("node_modules", file), host.path("bin", name));
  }
  // What the outer npm told its scripts about itself does not hold for this one.
  const own = /^npm_config_(nodedir|node_gyp|user_agent|npm_version|(global_|local_)?prefix)$/;
  for (const name of Object.keys(project.env)) if (own.test(name)) delete project.env[name];
  project.env.PATH = host.path("bin") + delimiter + project.env.PATH;
}
