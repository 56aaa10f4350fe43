import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { validateFiles } from "@doubleblind/harness";
import ts from "typescript";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { blocksIn } from "../src/manual.test-kit.js";
import { npmProject, typeCheck } from "../src/project.test-kit.js";
import { publishedPackages, ROOT } from "../workspace.js";

// The library's first promise to its users. It must go on working word for word.
const LIBRARY = `
import { replay } from "@doubleblind/core";
import { openLog } from "@doubleblind/core/sqlite";
import { runScenario } from "@doubleblind/harness";
import { defineCheck, score } from "@doubleblind/scorers";
import { generateLife, generateTopic } from "@doubleblind/topics";

const myApp = async (userId: string, message: string) => \`\${userId} said: \${message}\`;

const topic = generateTopic({ seed: 7 });
const log = await openLog("runs.db");
const target = { send: async ({ userId, sessionId, message }) => ({ reply: await myApp(userId, message) }) };
const { runId } = await runScenario(generateLife({ seed: 7 }), { target, log });

const brief = defineCheck({ id: "brief", run: ({ turns }) =>
  turns.map((t) => ({ turn: t.number, status: t.reply.length < 400 ? "pass" : "fail" })) });
for await (const conversation of replay(log, runId)) score(conversation, { pass: 0.9 }, { checks: [brief] });
`;

const examples = [...blocksIn("ts", "js"), { where: "library", code: LIBRARY }];
const folderOf = (where) => where.replaceAll(/\W+/g, "-");

/** Holds the built packages, and under them a folder for each example. */
const workshop = npmProject();
afterAll(workshop.remove);

beforeAll(() => {
  mkdirSync(workshop.path("node_modules/@doubleblind"), { recursive: true });
  const link = (name, folder) =>
    symlinkSync(folder, workshop.path("node_modules", name), "junction");
  for (const { manifest, folder } of publishedPackages()) link(manifest.name, folder);
  for (const name of ["vitest", "zod"]) link(name, join(ROOT, "node_modules", name));
});

function folderFor(where) {
  cpSync(join(ROOT, "scenarios"), workshop.path(folderOf(where), "scenarios"), { recursive: true });
  return folderOf(where);
}

function runnerOf(code) {
  if (code.includes('from "vitest"')) return [join(ROOT, "node_modules/vitest/vitest.mjs"), "run"];
  return code.includes('from "node:test"') ? ["--test"] : [];
}

describe("programs", () => {
  test.each(examples)("$where runs", async ({ where, code }) => {
    const folder = folderFor(where);
    const program = ts.transpile(code, { module: "esnext", target: "es2023" });
    workshop.write(`${folder}/example.test.js`, program);
    await workshop.within(folder).run("node", ...runnerOf(code), "example.test.js");
  });

  test("all of them type-check", async () => {
    const files = examples.map(({ where, code }) => {
      workshop.write(`${folderOf(where)}.ts`, code);
      return `${folderOf(where)}.ts`;
    });
    // An example may leave a parameter's type out, as JavaScript would.
    await typeCheck(workshop, "--noImplicitAny", "false", "--skipLibCheck", ...files);
  }, 180_000);
});

describe("files", () => {
  const files = blocksIn("yaml").filter(({ code }) => /^kind:/m.test(code));

  test.each(files)("$where is valid", async ({ where, code }) => {
    const file = `${folderFor(where)}/example.yaml`;
    workshop.write(file, code);
    expect(await validateFiles([workshop.path(file)])).toMatchObject([{ problems: [] }]);
  });
});
