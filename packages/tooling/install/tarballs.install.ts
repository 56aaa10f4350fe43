import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { packAll, tarballOf, tarballsFor } from "../pack/tarballs.js";
import { npmProject } from "../src/project.test-kit.js";
import { publishedPackages } from "../workspace.js";
import { testInstalled } from "./installed.test-kit.js";

const install = (project, ...args) => project.run("npm", "install", "--prefer-offline", ...args);

beforeAll(() => packAll());

test.each([
  ["match", 'statesValue("I work at Larkfield Rail.", ["Larkfield Rail"]).matched'],
  ["topics", "generateTopic({ seed: 7 }).portions.length > 0"],
  ["models", 'openModel({ name: "m", baseUrl: "http://127.0.0.1/v1" }).name === "m"'],
  ["targets", "serveTarget instanceof Function"],
  ["scorers", "parseRubric({ pass: 0.9 }).pass === 0.9"],
])("%s works alone, with neither SQLite nor the openai SDK", async (id, claim) => {
  const project = npmProject();
  onTestFinished(project.remove);
  await install(project, ...tarballsFor([id]));

  project.write("use.js", `import * as it from "@doubleblind/${id}"; console.log(it.${claim});`);
  expect(await project.run("node", "use.js")).toBe("true\n");
  for (const heavy of ["better-sqlite3", "openai"]) {
    expect(existsSync(project.path("node_modules", heavy)), heavy).toBe(false);
  }
});

describe("the command", () => {
  const project = npmProject();
  afterAll(project.remove);

  // With no install scripts, as pnpm and npm 12 have it. Only on Node 20 does SQLite need its own.
  beforeAll(() => install(project, "--ignore-scripts", ...tarballsFor(["cli"])));

  test("SQLite works, or the command that mends it is named", async () => {
    const scenario = "node_modules/@doubleblind/cli/scenarios/marcus-chen.yaml";
    const run = ["--no", "--", "doubleblind", "run", scenario, "--target=companion"];
    if (process.versions.node.startsWith("20.")) {
      const { code, stderr } = await project.attempt("npx", ...run);
      expect(code).toBe(2);
      const [, advice] = /^error: SQLite's binary is missing.* Run: (.+)$/m.exec(stderr);
      await project.run(...advice.split(" "));
    }
    await project.run("npx", ...run);
  });

  const { askForCluster } = testInstalled(project, {
    scope: "@doubleblind",
    scenarios: "node_modules/@doubleblind/cli/scenarios",
  });

  test("the cluster is left out until it is asked for", async () => {
    expect(await askForCluster()).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("npm install @doubleblind/cluster"),
    });
    await install(project, "--ignore-scripts", ...tarballsFor(["cluster"]));
    project.write("cluster.js", 'export { queueDriver } from "@doubleblind/cluster";');
    await project.run("node", "cluster.js");
  });
});

test.each(publishedPackages())(
  "$id comes with its README and licence, and no test",
  (workspace) => {
    const listing = execFileSync("tar", ["-tzf", tarballOf(workspace)], { encoding: "utf8" });
    const has = (name) => listing.includes(`package/${name}`);
    expect(["README.md", "LICENSE", "src/", "test/"].filter(has)).toEqual(["README.md", "LICENSE"]);
  },
);
