import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readPage } from "../src/manual.test-kit.js";
import { commitCheckout, emptyProject, npmProject } from "../src/project.test-kit.js";
import { testInstalled } from "./installed.test-kit.js";
import { NEWEST, useNewest } from "./newest.test-kit.js";

const [host, project] = [emptyProject(), npmProject()];
afterAll(host.remove);
afterAll(project.remove);

// Nothing is spared here: the newest npm clones and builds, by the README's own command.
beforeAll(async () => {
  const url = `git+${pathToFileURL(await commitCheckout(host))}`;
  await useNewest(project, host);
  const { code } = readPage("README.md").blocks.find(({ code }) => code.includes("git+file:"));
  const lines = code.slice(0, code.indexOf("npx")).replace(/git\+file:\S+/, `'${url}'`);
  project.env.npm_config_prefer_offline = "true";
  await project.run("sh", "-ec", lines);
});

test("this is the newest Node and npm", async () => {
  expect(await project.run("sh", "-c", "node -v; npm -v")).toBe(`v${NEWEST.node}\n${NEWEST.npm}\n`);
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
