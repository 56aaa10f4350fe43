import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readPage } from "../src/manual.test-kit.js";
import { typeCheck } from "../src/project.test-kit.js";
import { entryPoints, publishedPackages, ROOT, readManifest } from "../workspace.js";

const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

/**
 * What must work however the command was installed. `scope` is how imports begin, and `scenarios`
 * is where the docs say that the shipped scenarios are.
 */
export function testInstalled(project, { scope, scenarios }) {
  const bin = project.path("node_modules/.bin/doubleblind");
  const doubleblind = (line) => project.run(bin, ...line.split(" "));
  async function resultOf(line) {
    const { code, stdout, stderr } = await project.attempt(
      bin,
      ...line.split(" "),
      "--format=json",
    );
    // Exit 1 is a verdict on the target, and no fault of the installation.
    expect([0, 1], stderr).toContain(code);
    return JSON.parse(stdout);
  }
  const checksOf = ({ conversations }) => conversations.flatMap(({ checks }) => checks);

  test("npx finds the command", async () => {
    const printed = await project.run("npx", "--no", "--", "doubleblind", "--version");
    expect(printed.trim()).toBe(readManifest(ROOT).version);
  });

  test("the shipped scenarios come along", async () => {
    cpSync(project.path(scenarios), project.path("scenarios"), { recursive: true });
    expect(filesIn(project.path("scenarios"))).toEqual(filesIn(join(ROOT, "scenarios")));
    await doubleblind("validate scenarios");
  });

  test.each([
    ["memory", "marcus-chen.yaml --target companion", 1],
    ["assessment", "korvath.yaml --target assessor", 10],
    ["task", "late-parcel.yaml --target clerk", 1],
  ])("the %s test runs, with an HTML report", async (kind, what, conversations) => {
    await doubleblind(`run scenarios/${what} --out ${kind}.html --out ${kind}.json`);
    const result = JSON.parse(project.read(`${kind}.json`));
    expect(result.verdict).toBe("pass");
    expect(result.conversations).toHaveLength(conversations);
    expect(project.read(`${kind}.html`)).toMatch(/^<!doctype html>/i);
    expect(project.read(`${kind}.html`)).toContain(result.runId);
  });

  test("an old run is rescored under a new rubric", async () => {
    cpSync(join(ROOT, "packages/tooling/test/format-1/log.db"), project.path("old.db"));
    const { rescore } = await resultOf(
      "rescore memory --log old.db --rubric scenarios/rubrics/strict.yaml",
    );
    expect(rescore.flips).toContainEqual(
      expect.objectContaining({ check: "confidence-progression", after: "fail" }),
    );
  });

  test("a fresh topic is generated, and students sit it", async () => {
    await doubleblind("topic new --seed 7 --out seven.topic.yaml");
    project.write(
      "seven.yaml",
      "{ kind: assessment, name: seven, topic: ./seven.topic.yaml, students: [good-student] }",
    );
    const { conversations } = await resultOf("run seven.yaml --target assessor");
    expect(conversations).toMatchObject([{ persona: "good-student", verdict: "pass" }]);
  });

  test("a TypeScript target meets a custom check and a rubric's pattern", async () => {
    project.write("app.ts", 'export default ({ message }: { message: string }) => "REF-123456";');
    project.write(
      "checks.ts",
      `import { defineCheck } from "${scope}/scorers";
       export const brief = defineCheck({ id: "brief", run: () => [{ status: "pass" }] });`,
    );
    project.write("ref.yaml", "{ kind: rubric, rules: { ref: { pattern: 'REF-\\d{6}' } } }");
    const result = await resultOf(
      "run scenarios/marcus-chen.yaml --target app.ts --checks checks.ts --rubric ref.yaml",
    );
    for (const id of ["brief", "ref"]) {
      expect(checksOf(result)).toContainEqual(expect.objectContaining({ id, status: "pass" }));
    }
  });

  test("a new project runs", async () => {
    await doubleblind("init fresh");
    const { verdict } = await resultOf("run --config fresh/doubleblind.yaml");
    expect(verdict).toBe("pass");
  });

  test("the libraries load, and their types hold", async () => {
    const imports = publishedPackages()
      .filter(({ id }) => id !== "cluster" && id !== "reader")
      .flatMap(entryPoints)
      .map(({ specifier }) => specifier.replace("@doubleblind", scope))
      .map((specifier, index) => `export * as library${index} from "${specifier}";`);
    const program = `${imports.join("\n")}
      import { runScenario } from "${scope}/harness";
      const result = await runScenario("scenarios/marcus-chen.yaml", { target: "companion" });
      console.log(result.verdict);`;
    for (const file of ["library.js", "library.ts"]) project.write(file, program);
    expect(await project.run("node", "library.js")).toBe("pass\n");
    await typeCheck(project, "library.ts");
  });

  const recipe = (word) =>
    readPage("docs/installing.md")
      .blocks.find(({ code }) => code.includes(word))
      .code.replaceAll("@doubleblind", scope);

  test("the recipe for TypeScript that compiles to CommonJS works", async () => {
    const app = project.within("commonjs");
    app.write("package.json", "{}");
    app.write("app.ts", recipe("function main"));
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    const types = ["--typeRoots", join(ROOT, "node_modules/@types"), "--types", "node"];
    const options = "--strict --module commonjs --target es2022 --esModuleInterop --skipLibCheck";
    await app.run("node", tsc, ...options.split(" "), ...types, "app.ts");
    expect(app.read("app.js")).toContain("require(");
    expect(await project.run("node", "commonjs/app.js")).toBe("pass\n");
  });

  test("the recipe for Jest works", async () => {
    const app = project.within("jest");
    app.write("package.json", "{}");
    app.write("memory.test.js", recipe("60_000"));
    cpSync(project.path("scenarios"), app.path("scenarios"), { recursive: true });
    await app.run("npm", "install", "--prefer-offline", "jest@29");
    await app.run("sh", "-ec", recipe("npx jest"));
  });

  /** What the command says when a log on PostgreSQL is named. It stops before it connects. */
  const askForCluster = () => project.attempt(bin, "runs", "--log", "postgres://127.0.0.1:1/none");
  return { askForCluster };
}
