import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { commitCheckout, emptyProject, npmProject } from "../src/project.test-kit.js";
import { testInstalled } from "./installed.test-kit.js";

const [host, project] = [emptyProject(), npmProject()];
afterAll(host.remove);
afterAll(project.remove);

// Nothing is spared here: npm clones and builds, and SQLite is fetched or compiled.
beforeAll(async () => {
  const url = `git+${pathToFileURL(await commitCheckout(host))}`;
  await project.run("npm", "install", "--prefer-offline", url);
});

const { askForCluster } = testInstalled(project, {
  scope: "doubleblind",
  scenarios: "node_modules/doubleblind/scenarios",
});

test("the cluster's drivers are left out, and the advice on adding them works", async () => {
  expect(existsSync(project.path("node_modules/bullmq"))).toBe(false);
  const { code, stderr } = await askForCluster();
  expect(code).toBe(2);
  const advice = /npm install (.+)/.exec(stderr)[1].split(" ");

  await project.run("npm", "install", "--prefer-offline", "--ignore-scripts", ...advice);
  project.write(
    "cluster.js",
    'import "bullmq"; export { queueDriver } from "doubleblind/cluster";',
  );
  await project.run("node", "cluster.js");
});
