import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { TEST_KINDS } from "@doubleblind/core/internal";
import { openLog } from "@doubleblind/core/sqlite";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { runScenario } from "../../runs/run-scenario.js";
import { ASSESSMENT, INES, inFolder, refusal, STRICT, VELM } from "../folder.test-kit.js";
import { loadConfig } from "../settings/config.js";
import { loadRubric } from "../settings/rubric.js";
import { validateFiles } from "../validate.js";
import { unignoredFiles } from "./git-ignore.js";
import { initProject } from "./init-project.js";
import { jsonSchemas } from "./json-schemas.js";

const fits = (schema, text) => z.fromJSONSchema(schema).safeParse(parse(text)).success;

describe("initProject", () => {
  it("writes valid files, each pointing at a schema that it fits", async () => {
    inFolder();
    const written = await initProject("new");
    const reports = await validateFiles(["new"]);
    expect(reports.map(({ kind }) => kind)).toEqual(["config", "rubric", "memory", "target"]);
    for (const { path, problems } of reports) {
      const text = readFileSync(path, "utf8");
      const schema = join(dirname(path), /^# yaml-language-server: \$schema=(.+)/.exec(text)[1]);
      expect(problems).toEqual([]);
      expect(written).toEqual(expect.arrayContaining([path, schema]));
      expect(fits(JSON.parse(readFileSync(schema, "utf8")), text)).toBe(true);
    }
  });

  it("refuses an unknown kind, and writes nothing", async () => {
    await expect(initProject(inFolder(), { kind: "memery" })).rejects.toThrow(/mean "memory"/);
    expect(readdirSync(".")).toEqual([]);
  });

  it.each(TEST_KINDS)("starts a %s project that passes as it stands", async (kind) => {
    await initProject(inFolder(), { kind });
    const reports = await validateFiles(["."]);
    expect(reports.flatMap(({ problems, warnings = [] }) => [...problems, ...warnings])).toEqual(
      [],
    );
    const { scenarios, target, rubric } = await loadConfig();
    const log = await openLog(":memory:");
    const result = await runScenario(scenarios, { target, log, rubric: await loadRubric(rubric) });
    await log.close();
    expect(result).toMatchObject({ verdict: "pass", rubric: "project", scenarios: [{ kind }] });
  });

  it.each(["rubric.yaml", "doubleblind.json"])("writes nothing where %s exists", async (name) => {
    inFolder({ [name]: "mine" });
    expect(await refusal(initProject("."))).toContain(`${name}: already exists`);
    expect(readdirSync(".")).toEqual([name]);
    expect(readFileSync(name, "utf8")).toBe("mine");
  });

  it("keeps keys and the log out of git", async () => {
    await initProject(inFolder());
    expect(readFileSync(".gitignore", "utf8")).toBe(".env\n.doubleblind/\n");
    expect(await unignoredFiles(".")).toEqual([]);
  });

  it("leaves a .gitignore as it is, and knows what it lacks", async () => {
    await initProject(inFolder({ ".gitignore": "dist\r\n/.env*\r\n" }));
    expect(readFileSync(".gitignore", "utf8")).toBe("dist\r\n/.env*\r\n");
    expect(await unignoredFiles(".")).toEqual([".doubleblind/"]);
  });

  it("takes back its files when one cannot be written", async () => {
    inFolder({ scenarios: "a file where a folder must go" });
    expect(await refusal(initProject("."))).toContain("could not be written");
    expect(readdirSync(".")).toEqual(["scenarios"]);
  });
});

describe("the JSON Schemas", () => {
  it.each(Object.entries({ memory: INES, assessment: ASSESSMENT, topic: VELM, rubric: STRICT }))(
    "take the example of kind %s, and no unknown key",
    async (kind, text) => {
      const schema = (await jsonSchemas())[kind];
      expect(fits(schema, text)).toBe(true);
      expect(fits(schema, `${text}colour: blue`)).toBe(false);
    },
  );
});
