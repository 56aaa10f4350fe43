import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { inFolder, refusal } from "../folder.test-kit.js";
import { loadConfig } from "./config.js";
import { loadEnv } from "./env.js";

describe("loadConfig", () => {
  it.each([{}, { "doubleblind.yaml": "# nothing yet\n" }])("is empty with %j", async (files) => {
    inFolder(files);
    expect(await loadConfig()).toEqual({});
  });

  it.each(["doubleblind.yaml", "doubleblind.yml", "doubleblind.json"])("finds %s", async (name) => {
    inFolder({ [name]: '{ "kind": "config", "trials": 3 }' });
    expect(await loadConfig()).toEqual({ trials: 3 });
  });

  it("resolves paths from the file that holds them, and types values by key", async () => {
    const folder = inFolder({
      "ci/config.yaml": [
        "scenarios: ../scenarios",
        "target: app.yaml",
        "log: logs\\ci.db",
        "rubric: strict.yaml",
        "checks: checks.ts",
        "prices: prices.yaml",
        "out: [report.xml, '-']",
        "format: junit",
        "model: 4.10",
        "maxCost: 0.50",
        "fallback: no",
        "seed:",
      ].join("\n"),
      "ci/prices.yaml": "4.10: { input: 0.10, output: 0.40 }",
    });
    expect(await loadConfig("ci/config.yaml")).toEqual({
      scenarios: [join(folder, "scenarios")],
      target: join(folder, "ci/app.yaml"),
      log: join(folder, "ci/logs/ci.db"),
      rubric: join(folder, "ci/strict.yaml"),
      checks: join(folder, "ci/checks.ts"),
      prices: { "4.10": { input: 0.1, output: 0.4 } },
      out: [join(folder, "ci/report.xml"), "-"],
      format: ["junit"],
      model: "4.10",
      maxCost: 0.5,
      fallback: false,
    });
  });

  it.each([
    { target: "companion" },
    { target: "assessor" },
    { target: "http://localhost:3000/api" },
    { log: "postgres://localhost/runs" },
    { prices: { small: { input: 1, output: 2 } } },
  ])("leaves %j as it is", async (config) => {
    inFolder({ "doubleblind.json": JSON.stringify(config) });
    expect(await loadConfig()).toEqual(config);
  });

  it.each([
    ["base-url: http://a", '1:1: ["base-url"]: unknown key "base-url". Did you mean "baseUrl"?'],
    ["trials: 0", "1:1: trials must be at least 1"],
    ["seed: 1\nformat: [xml]", '2:10: format[0] must be one of "terminal", "json"'],
    ["baseUrl: localhost:8080", "1:1: baseUrl must start with http://"],
    ["prices: { m: { input: 1 } }", "1:11: prices.m.output is missing"],
    ["kind: rubric", '1:1: this file has "kind: rubric"'],
  ])("refuses %j", async (text, line) => {
    inFolder({ "doubleblind.yaml": text });
    expect(await refusal(loadConfig())).toContain(`doubleblind.yaml:${line}`);
  });

  it("does not choose between two files, or do without one that is named", async () => {
    inFolder({ "doubleblind.yaml": "", "doubleblind.json": "{}" });
    expect(await refusal(loadConfig())).toContain("are both here");
    expect(await refusal(loadConfig("other.yaml"))).toContain("other.yaml: there is no such file");
  });
});

describe("loadEnv", () => {
  const TEXT = '# keys\r\nexport DB_FIRST=007\r\nDB_SECOND = "a b" # why\r\nDB_THIRD=“c”\r\n';

  it.each([
    ["UTF-8", TEXT],
    ["UTF-16, as PowerShell writes it", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ])("reads %s, and leaves the environment alone", async (_, content) => {
    const variables = await loadEnv(inFolder({ ".env": content }));
    expect(variables).toEqual({ DB_FIRST: "007", DB_SECOND: "a b", DB_THIRD: "c" });
    expect(process.env.DB_FIRST).toBeUndefined();
  });

  it.each([{}, { ".env/pyvenv.cfg": "" }])("is empty with %j", async (files) => {
    expect(await loadEnv(inFolder(files))).toEqual({});
  });
});
